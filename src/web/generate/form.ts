import type { Policy, PolicyGroup, PresetName, Robots, SiteAccess } from '../../index.ts';
import {
  findCrawlerSummary,
  type Generated,
  generate,
  isForAi,
  parse,
  readSiteAccess,
  TRAINING_PREFERENCE,
} from '../../index.ts';

export type SiteKind = 'open' | 'shop' | 'staging';
export type AiStance = 'welcome' | 'cite' | 'refuse';
type Default = NonNullable<Policy['default']>;

/** What the form holds. Its lists are the lines of their boxes, blank ones included. */
export interface Form {
  site: SiteKind;
  ai: AiStance;
  namesAiSearch: boolean;
  /** The crawlers whose tick goes against the rest of the form. */
  ticks: Record<string, Default>;
  rules: Omit<Policy, 'presets' | 'version' | '$schema'>;
}

export const EMPTY_FORM: Form = { site: 'open', ai: 'welcome', namesAiSearch: false, ticks: {}, rules: {} };

const DEFAULTS: readonly Default[] = ['block', 'allow'];

function presetsOf({ site, ai, namesAiSearch }: Form): PresetName[] {
  if (site === 'staging') return ['block-all'];
  const presets: PresetName[] = site === 'shop' ? ['shop'] : [];
  if (ai === 'refuse') return [...presets, 'no-ai'];
  if (namesAiSearch) presets.push('allow-ai-search');
  return ai === 'cite' ? [...presets, 'no-ai-training'] : presets;
}

function toPolicy(form: Form): Policy {
  const ticked = DEFAULTS.map((byDefault) => ({
    agents: Object.keys(form.ticks).filter((token) => form.ticks[token] === byDefault),
    default: byDefault,
  })).filter(({ agents }) => agents.length > 0 && form.site !== 'staging');
  return { version: 1, presets: presetsOf(form), ...form.rules, groups: [...(form.rules.groups ?? []), ...ticked] };
}

/** The policy as a file, without the blank lines and empty lists that editing leaves. */
export function policyJson(form: Form): string {
  const tidy = (_key: string, value: unknown): unknown => {
    if (!Array.isArray(value)) return value;
    const filled = value.filter((item) => typeof item !== 'string' || item.trim() !== '');
    return filled.length === 0 ? undefined : filled;
  };
  return `${JSON.stringify(toPolicy(form), tidy, 2)}\n`;
}

/** Whether a group says no more than ticks can. */
function isTicks({ agents = [], default: byDefault, ...rest }: PolicyGroup): boolean {
  const isTickable = (name: string): boolean =>
    findCrawlerSummary(name)?.token === name && name !== TRAINING_PREFERENCE;
  return byDefault !== undefined && Object.keys(rest).length === 0 && agents.length > 0 && agents.every(isTickable);
}

export function toForm({ presets = [], version, $schema, groups = [], ...rules }: Policy): Form {
  const has = (preset: PresetName): boolean => presets.includes(preset);
  const ticks = groups
    .filter(isTicks)
    .flatMap(({ agents = [], default: byDefault }) => agents.map((name) => [name, byDefault]));
  return {
    site: has('block-all') ? 'staging' : has('shop') ? 'shop' : 'open',
    ai: has('no-ai') ? 'refuse' : has('no-ai-training') ? 'cite' : 'welcome',
    namesAiSearch: has('allow-ai-search'),
    ticks: Object.fromEntries(ticks),
    rules: { ...rules, groups: groups.filter((group) => !isTicks(group)) },
  };
}

export type Preview = (Generated & { robots: Robots; siteAccess(agent: string): SiteAccess }) | { error: unknown };

export function previewOf(form: Form): Preview {
  try {
    const generated = generate(toPolicy(form));
    return { ...generated, robots: parse(generated.text), siteAccess: readSiteAccess(generated.text) };
  } catch (error) {
    return { error };
  }
}

export function isBlocked(preview: Preview, token: string): boolean {
  return 'robots' in preview && preview.siteAccess(token) === 'closed';
}

/** Blocked, or let in on some paths only. */
export function isBlockedByDefault(preview: Preview, token: string): boolean {
  return 'robots' in preview && preview.siteAccess(token) !== 'open';
}

/** Blocks or admits crawlers, and remembers only what the rest of the form does not already say. */
export function withTicks(form: Form, tokens: readonly string[], blocked: boolean): Form {
  const ticks = Object.fromEntries(Object.entries(form.ticks).filter(([token]) => !tokens.includes(token)));
  const unticked = previewOf({ ...form, ticks });
  for (const token of tokens) if (isBlocked(unticked, token) !== blocked) ticks[token] = blocked ? 'block' : 'allow';
  return { ...form, ticks };
}

/** A new stance on AI replaces the ticks of single AI crawlers. */
export function withAiStance(form: Form, ai: AiStance): Form {
  const others = Object.entries(form.ticks).filter(([token]) => {
    const crawler = findCrawlerSummary(token);
    return crawler === undefined || !isForAi(crawler);
  });
  return { ...form, ai, namesAiSearch: ai === 'cite', ticks: Object.fromEntries(others) };
}
