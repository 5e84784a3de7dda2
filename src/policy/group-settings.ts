import { SIZE_LIMIT } from '../core/codes.ts';
import { groupBy } from '../core/collections.ts';
import { contentError } from '../messages/en/policy-content.ts';
import { TRAINING_PREFERENCE } from '../model/crawler.ts';
import { oppose } from './contradictions.ts';
import type { ContentSignal, PolicyGroup } from './schema.ts';
import { registeredNames, selectsNobody } from './selector.ts';
import { cleanList, type Fault } from './values.ts';

export type Default = 'allow' | 'block';

/** All that a group says. */
export interface GroupBody {
  disallow: string[];
  allow: string[];
  crawlDelay: number | undefined;
  contentSignal: ContentSignal;
}

/** What the policy's groups and presets ask for some names, before anything is inherited. */
export interface GroupSettings extends GroupBody {
  byDefault: Default | undefined;
  inherit: boolean;
  isShop?: boolean;
}

export const NO_SETTINGS: GroupSettings = {
  byDefault: undefined,
  inherit: true,
  disallow: [],
  allow: [],
  crawlDelay: undefined,
  contentSignal: {},
};

/** One group's word for one name. */
interface Membership {
  name: string;
  index: number;
  settings: GroupSettings;
  /** False where the name came in by its purpose or operator. */
  isNamed: boolean;
}

/** What the groups ask for each name. Names that are in the same groups get the same object. */
export function settingsFromGroups(groups: readonly PolicyGroup[], faults: Fault[]): [string, GroupSettings][] {
  const memberships = groups.flatMap((group, index) => membersOf(group, index, faults));
  const byIndexes = new Map<string, GroupSettings>();
  const countRules = ruleCounter();
  return [...groupBy(memberships, ({ name }) => name.toLowerCase()).values()].map((all) => {
    const { name } = all[0];
    const binding = withoutOverruled(all);
    const indexes = binding.map(({ index }) => index).join();
    const settings = byIndexes.get(indexes) ?? merge(name, binding);
    if (!byIndexes.has(indexes)) countRules(settings);
    byIndexes.set(indexes, settings);
    return [name, settings];
  });
}

function membersOf(group: PolicyGroup, index: number, faults: Fault[]): Membership[] {
  const key = `groups.${index}`;
  const settings = cleanSettings(group, `${key}.`, faults);
  const hasRules = settings.byDefault === 'block' || settings.disallow.length + settings.allow.length > 0;
  if (hasRules && selectsNobody(group)) faults.push({ kind: 'group', key, value: '' });
  const agents = cleanList('name', group.agents, `${key}.agents`, faults);
  // A purpose brings in the training preference only to refuse. Consent is given by name.
  const registered = registeredNames(group).filter(
    (name) => !agents.includes(name) && (name !== TRAINING_PREFERENCE || stanceOf(settings) === 'block'),
  );
  return [...agents, ...registered].map((name, place) => ({ name, index, settings, isNamed: place < agents.length }));
}

export function cleanSettings(part: PolicyGroup, key: string, faults: Fault[]): GroupSettings {
  return {
    byDefault: part.default,
    inherit: part.inherit ?? true,
    disallow: cleanList('path', part.disallow, `${key}disallow`, faults),
    allow: cleanList('path', part.allow, `${key}allow`, faults),
    crawlDelay: part.crawlDelay,
    contentSignal: Object.fromEntries(Object.entries(part.contentSignal ?? {}).filter(([, choice]) => choice)),
  };
}

export function stanceOf({ byDefault, disallow }: GroupSettings): Default | undefined {
  return disallow.includes('/') ? 'block' : byDefault;
}

/** A group that names a crawler makes an exception to one that takes it in by purpose or operator. */
function withoutOverruled(memberships: Membership[]): Membership[] {
  const stances = memberships.flatMap(({ isNamed, settings }) => (isNamed && stanceOf(settings)) || []);
  if (stances.length === 0) return memberships;
  return memberships.filter(({ isNamed, settings }) => isNamed || [undefined, ...stances].includes(stanceOf(settings)));
}

/** One name in several groups gets them all, as a crawler would merge them. */
function merge(name: string, memberships: readonly Membership[]): GroupSettings {
  const all = memberships.map(({ settings }) => settings);
  const [byDefault, opposite] = new Set(all.flatMap((settings) => settings.byDefault ?? []));
  oppose(`default: ${byDefault} for ${name}`, opposite !== undefined && `default: ${opposite} for ${name}`);
  return {
    byDefault,
    inherit: all.every(({ inherit }) => inherit),
    disallow: all.flatMap(({ disallow }) => disallow),
    allow: all.flatMap(({ allow }) => allow),
    crawlDelay: all.find(({ crawlDelay }) => crawlDelay !== undefined)?.crawlDelay,
    contentSignal: all.reduce((signal, { contentSignal }) => Object.assign({}, contentSignal, signal), {}),
  };
}

/** Refuses a policy once its groups have more rules than a file has bytes, before repeating them takes all memory. */
export function ruleCounter(): (body: GroupBody) => void {
  let rules = 0;
  return ({ allow, disallow }) => {
    rules += allow.length + disallow.length;
    if (rules > SIZE_LIMIT) throw contentError('policy-too-large', { limit: SIZE_LIMIT });
  };
}
