import { groupBy } from '../core/collections.ts';
import { SIZE_LIMIT } from '../core/source.ts';
import { crawlerSummaries, findCrawlerSummary } from '../crawlers/summaries.ts';
import { contentError } from '../messages/en/policy-content.ts';
import { TRAINING_PREFERENCE } from '../model/crawler.ts';
import { oppose } from './contradictions.ts';
import type { Section } from './presets.ts';
import { AI_ANSWER_NAMES, NAMES_THAT_SKIP_WILDCARD, type PresetName, TRAINING_NAMES } from './presets.ts';
import type { ContentSignal, Policy, PolicyGroup } from './schema.ts';
import { registeredNames, selectsNobody } from './selector.ts';
import { cleanList, type Fault } from './values.ts';

type Default = 'allow' | 'block';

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

/** By lower-case name, in the order of the file. Names that share their settings can share a group. */
type SettingsByName = Map<string, { name: string; section: Section; settings: GroupSettings }>;

/** What a policy asks for everyone, and for each name. Values that cannot be written are reported. */
export function gatherSettings(policy: Policy, faults: Fault[]): { shared: GroupSettings; named: SettingsByName } {
  const presets = policy.presets ?? [];
  const top = cleanSettings(policy, '', faults);
  const shared: GroupSettings = {
    ...top,
    byDefault: presets.includes('block-all') || top.disallow.includes('/') ? 'block' : (top.byDefault ?? 'allow'),
    disallow: top.disallow.filter((path) => path !== '/'),
    isShop: presets.includes('shop'),
  };
  const named: SettingsByName = new Map([['*', { name: '*', section: 'everyone', settings: NO_SETTINGS }]]);
  addGroups(named, policy.groups ?? [], faults);
  addPresets(named, presets);
  preventAccidentalConsent(named, shared, faults);
  addBorrowers(named);
  return { shared, named };
}

/** Refuses a policy once its groups have more rules than a file has bytes, before repeating them takes all memory. */
export function ruleCounter(): (body: GroupBody) => void {
  let rules = 0;
  return ({ allow, disallow }) => {
    rules += allow.length + disallow.length;
    if (rules > SIZE_LIMIT) throw contentError('policy-too-large', { limit: SIZE_LIMIT });
  };
}

/** One group's word for one name. */
interface Membership {
  name: string;
  index: number;
  settings: GroupSettings;
  /** False where the name came in by its purpose or operator. */
  isNamed: boolean;
}

function addGroups(named: SettingsByName, groups: readonly PolicyGroup[], faults: Fault[]): void {
  const memberships = groups.flatMap((group, index) => membersOf(group, index, faults));
  const byGroups = new Map<string, GroupSettings>();
  const countRules = ruleCounter();
  for (const [key, all] of groupBy(memberships, ({ name }) => name.toLowerCase())) {
    const { name, section } = named.get(key) ?? { name: all[0].name, section: 'named' };
    const binding = withoutOverruled(all);
    const indexes = binding.map(({ index }) => index).join();
    const settings =
      byGroups.get(indexes) ??
      merge(
        name,
        binding.map((membership) => membership.settings),
      );
    if (!byGroups.has(indexes)) countRules(settings);
    byGroups.set(indexes, settings);
    named.set(key, { name, section, settings });
  }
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

export function stanceOf({ byDefault, disallow }: GroupSettings): Default | undefined {
  return disallow.includes('/') ? 'block' : byDefault;
}

/** A group that names a crawler makes an exception to one that takes it in by purpose or operator. */
function withoutOverruled(memberships: Membership[]): Membership[] {
  const stances = memberships.flatMap(({ isNamed, settings }) => (isNamed && stanceOf(settings)) || []);
  if (stances.length === 0) return memberships;
  return memberships.filter(({ isNamed, settings }) => isNamed || [undefined, ...stances].includes(stanceOf(settings)));
}

/** A group that states its own default overrides a preset. */
function addPresets(named: SettingsByName, presets: readonly PresetName[]): void {
  for (const [section, byDefault, names] of presetSections(presets)) {
    // Names that shared their settings still do.
    const withDefault = new Map<GroupSettings, GroupSettings>();
    for (const name of names) {
      const known = named.get(name.toLowerCase()) ?? { name, section, settings: NO_SETTINGS };
      const settings = withDefault.get(known.settings) ?? {
        ...known.settings,
        byDefault: known.settings.byDefault ?? byDefault,
      };
      withDefault.set(known.settings, settings);
      named.set(name.toLowerCase(), { ...known, settings });
    }
  }
}

/** Whatever the training preference leaves open is consent, so it never just follows an open default. */
function preventAccidentalConsent(named: SettingsByName, shared: GroupSettings, faults: Fault[]): void {
  const training = named.get(TRAINING_PREFERENCE);
  if (training === undefined || training.settings.byDefault !== undefined || training.settings.disallow.includes('/'))
    return;
  if (shared.byDefault === 'block') {
    training.settings = { ...training.settings, byDefault: 'block' };
    return;
  }
  named.delete(TRAINING_PREFERENCE);
  faults.push({ kind: 'training', key: 'groups', value: TRAINING_PREFERENCE });
}

/** Rules for Googlebot are not meant for Applebot, which would take them unless it has a group too. */
function addBorrowers(named: SettingsByName): void {
  for (const { token, fallbackTokens, operator } of crawlerSummaries) {
    const lenders = fallbackTokens
      .filter((name) => named.has(name.toLowerCase()))
      .flatMap((name) => findCrawlerSummary(name) ?? []);
    if (named.has(token.toLowerCase()) || lenders.every((lender) => lender.operator === operator)) continue;
    named.set(token.toLowerCase(), {
      name: token,
      section: 'fallback',
      settings: named.get('*')?.settings ?? NO_SETTINGS,
    });
  }
}

function cleanSettings(part: PolicyGroup, key: string, faults: Fault[]): GroupSettings {
  return {
    byDefault: part.default,
    inherit: part.inherit ?? true,
    disallow: cleanList('path', part.disallow, `${key}disallow`, faults),
    allow: cleanList('path', part.allow, `${key}allow`, faults),
    crawlDelay: part.crawlDelay,
    contentSignal: Object.fromEntries(Object.entries(part.contentSignal ?? {}).filter(([, choice]) => choice)),
  };
}

/** One name in several groups gets them all, as a crawler would merge them. */
function merge(name: string, all: readonly GroupSettings[]): GroupSettings {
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

function presetSections(presets: readonly PresetName[]): [Section, Default, readonly string[]][] {
  if (presets.includes('block-all')) return [['skips-wildcard', 'block', NAMES_THAT_SKIP_WILDCARD]];
  const sections: [Section, Default, readonly string[]][] = [];
  if (presets.includes('allow-ai-search')) sections.push(['ai-answers-open', 'allow', AI_ANSWER_NAMES]);
  if (presets.includes('no-ai')) sections.push(['ai-answers', 'block', AI_ANSWER_NAMES]);
  if (presets.includes('no-ai') || presets.includes('no-ai-training'))
    sections.push(['training', 'block', TRAINING_NAMES]);
  return sections;
}
