import { catchAllBlock, isShutOut } from '../../compare/closure.ts';
import { Reading } from '../../compare/reading.ts';
import { identifyName } from '../../core/agent.ts';
import type { Robots } from '../../core/robots.ts';
import { findCrawler } from '../../crawlers/registry.ts';
import { isForAi } from '../../crawlers/roles.ts';
import { TRAINING_PREFERENCE } from '../../model/crawler.ts';
import { type Generated, generate } from '../../policy/generate.ts';
import type { PresetName } from '../../policy/presets.ts';
import type { Policy, PolicyGroup } from '../../policy/schema.ts';

export type SiteKind = 'open' | 'shop' | 'staging';
export type AiStance = 'welcome' | 'cite' | 'refuse';
type Stance = NonNullable<Policy['default']>;

/** What the form holds. Its lists are the lines of their boxes, blank ones included. */
export interface Form {
  site: SiteKind;
  ai: AiStance;
  namesAiSearch: boolean;
  /** The crawlers whose tick goes against the rest of the form. */
  ticks: Record<string, Stance>;
  rules: Omit<Policy, 'presets' | 'version' | '$schema'>;
}

export const EMPTY_FORM: Form = { site: 'open', ai: 'welcome', namesAiSearch: false, ticks: {}, rules: {} };

const STANCES: readonly Stance[] = ['block', 'allow'];

function presetsOf({ site, ai, namesAiSearch }: Form): PresetName[] {
  if (site === 'staging') return ['block-all'];
  const presets: PresetName[] = site === 'shop' ? ['shop'] : [];
  if (ai === 'refuse') return [...presets, 'no-ai'];
  if (namesAiSearch) presets.push('allow-ai-search');
  return ai === 'cite' ? [...presets, 'no-ai-training'] : presets;
}

function toPolicy(form: Form): Policy {
  const ticked = STANCES.map((stance) => ({
    agents: Object.keys(form.ticks).filter((token) => form.ticks[token] === stance),
    default: stance,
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
function isTicks({ agents = [], default: stance, ...rest }: PolicyGroup): boolean {
  const isTickable = (name: string): boolean => findCrawler(name)?.token === name && name !== TRAINING_PREFERENCE;
  return stance !== undefined && Object.keys(rest).length === 0 && agents.length > 0 && agents.every(isTickable);
}

export function toForm({ presets = [], version, $schema, groups = [], ...rules }: Policy): Form {
  const has = (preset: PresetName): boolean => presets.includes(preset);
  const ticks = groups
    .filter(isTicks)
    .flatMap(({ agents = [], default: stance }) => agents.map((name) => [name, stance]));
  return {
    site: has('block-all') ? 'staging' : has('shop') ? 'shop' : 'open',
    ai: has('no-ai') ? 'refuse' : has('no-ai-training') ? 'cite' : 'welcome',
    namesAiSearch: has('allow-ai-search'),
    ticks: Object.fromEntries(ticks),
    rules: { ...rules, groups: groups.filter((group) => !isTicks(group)) },
  };
}

export type Outcome = (Generated & { robots: Robots; reading: Reading }) | { error: unknown };

export function outcomeOf(form: Form): Outcome {
  try {
    const generated = generate(toPolicy(form));
    const reading = new Reading(generated.text);
    return { ...generated, reading, robots: reading.robots };
  } catch (error) {
    return { error };
  }
}

export function isBlocked(outcome: Outcome, token: string): boolean {
  return 'reading' in outcome && isShutOut(outcome.reading.rulesFor(identifyName(token)));
}

/** Blocked, or let in on some paths only. */
export function isBlockedByDefault(outcome: Outcome, token: string): boolean {
  return 'reading' in outcome && catchAllBlock(outcome.reading.rulesFor(identifyName(token))) !== null;
}

/** Blocks or admits crawlers, and remembers only what the rest of the form does not already say. */
export function withTicks(form: Form, tokens: readonly string[], blocked: boolean): Form {
  const ticks = Object.fromEntries(Object.entries(form.ticks).filter(([token]) => !tokens.includes(token)));
  const unticked = outcomeOf({ ...form, ticks });
  for (const token of tokens) if (isBlocked(unticked, token) !== blocked) ticks[token] = blocked ? 'block' : 'allow';
  return { ...form, ticks };
}

/** A new stance on AI replaces the ticks of single AI crawlers. */
export function withAiStance(form: Form, ai: AiStance): Form {
  const others = Object.entries(form.ticks).filter(([token]) => {
    const crawler = findCrawler(token);
    return crawler === undefined || !isForAi(crawler);
  });
  return { ...form, ai, namesAiSearch: ai === 'cite', ticks: Object.fromEntries(others) };
}
