import { crawlers, findCrawler, TRAINING_PREFERENCE } from '../crawlers/registry.ts';
import { type Finding, finding } from '../messages/finding.ts';
import { oppose } from './contradictions.ts';
import { AI_ANSWER_NAMES, NAMES_THAT_SKIP_WILDCARD, type PresetName, SHOP_PATHS, TRAINING_NAMES } from './presets.ts';
import type { ContentSignal, Policy, PolicyGroup } from './schema.ts';
import { cleanList, cleanName, cleanPath } from './values.ts';

type Stance = 'allow' | 'block';

/** Why a name has a group. */
export type Section =
  'everyone' | 'named' | 'fallback' | 'ai-answers-open' | 'ai-answers' | 'training' | 'skips-wildcard';

/** All that a group says. */
export interface Terms {
  disallow: string[];
  allow: string[];
  crawlDelay: number | undefined;
  contentSignal: ContentSignal;
}

export interface PlannedGroup {
  section: Section;
  names: string[];
  terms: Terms;
}

/** What the policy's groups and presets ask for some names, before anything is inherited. */
interface Wish extends Terms {
  stance: Stance | undefined;
  inherit: boolean;
}

const NO_WISH: Wish = {
  stance: undefined,
  inherit: true,
  disallow: [],
  allow: [],
  crawlDelay: undefined,
  contentSignal: {},
};
const CLOSED: Terms = { disallow: ['/'], allow: [], crawlDelay: undefined, contentSignal: {} };

/** The groups that say what a policy means, `*` first. Values that cannot be written are reported. */
export function planGroups(policy: Policy, findings: Finding[]): PlannedGroup[] {
  const presets = policy.presets ?? [];
  const top = cleanWish(policy, '', findings);
  const shared: Wish = {
    ...top,
    stance: presets.includes('block-all') ? 'block' : (top.stance ?? 'allow'),
    disallow: [...(presets.includes('shop') ? SHOP_PATHS : []), ...top.disallow],
  };

  const wishes = new Map<string, { name: string; section: Section; wish: Wish }>();
  wishes.set('*', { name: '*', section: 'everyone', wish: NO_WISH });
  for (const [index, group] of (policy.groups ?? []).entries()) {
    const wish = cleanWish(group, `groups.${index}.`, findings);
    for (const name of cleanList(group.agents, `groups.${index}.agents`, cleanName, findings)) {
      const known = wishes.get(name.toLowerCase());
      const merged = known === undefined ? wish : merge(name, known.wish, wish);
      wishes.set(name.toLowerCase(), { name, section: 'named', ...known, wish: merged });
    }
  }
  for (const [section, stance, names] of presetSections(presets)) {
    const presetWish = { ...NO_WISH, stance };
    for (const name of names) {
      const known = wishes.get(name.toLowerCase());
      if (known === undefined) wishes.set(name.toLowerCase(), { name, section, wish: presetWish });
      else known.wish = { ...known.wish, stance: known.wish.stance ?? stance };
    }
  }

  const training = wishes.get(TRAINING_PREFERENCE)?.wish;
  if (training !== undefined && training.stance === undefined && !training.disallow.includes('/')) {
    if (shared.stance === 'block')
      wishes.set(TRAINING_PREFERENCE, {
        name: TRAINING_PREFERENCE,
        section: 'named',
        wish: { ...training, stance: 'block' },
      });
    else {
      wishes.delete(TRAINING_PREFERENCE);
      findings.push(finding('training-group-left-out', 'error', null, {}));
    }
  }
  for (const name of borrowersFromOtherVendors(wishes)) {
    wishes.set(name.toLowerCase(), { name, section: 'fallback', wish: wishes.get('*')?.wish ?? NO_WISH });
  }

  const groups = new Map<Wish | string, PlannedGroup>();
  for (const { name, section, wish } of wishes.values()) {
    // Shared Allow lines would read as consent to training.
    const isPreference = name === TRAINING_PREFERENCE && wish.allow.length > 0;
    const key = isPreference || section === 'everyone' || section === 'fallback' ? name : wish;
    const group = groups.get(key);
    if (group !== undefined) group.names.push(name);
    else
      groups.set(key, {
        section,
        names: [name],
        terms: termsFor(wish, isPreference ? { ...shared, allow: [] } : shared),
      });
  }
  return [...groups.values()];
}

function cleanWish(part: PolicyGroup, key: string, findings: Finding[]): Wish {
  return {
    stance: part.default,
    inherit: part.inherit ?? true,
    disallow: cleanList(part.disallow, `${key}disallow`, cleanPath, findings),
    allow: cleanList(part.allow, `${key}allow`, cleanPath, findings),
    crawlDelay: part.crawlDelay,
    contentSignal: Object.fromEntries(Object.entries(part.contentSignal ?? {}).filter(([, choice]) => choice)),
  };
}

/** One name in two groups gets both, as a crawler would merge them. */
function merge(name: string, first: Wish, second: Wish): Wish {
  if (first.stance !== undefined && second.stance !== undefined && first.stance !== second.stance) {
    oppose(`default: ${first.stance} for ${name}`, `default: ${second.stance} for ${name}`);
  }
  return {
    stance: first.stance ?? second.stance,
    inherit: first.inherit && second.inherit,
    disallow: [...first.disallow, ...second.disallow],
    allow: [...first.allow, ...second.allow],
    crawlDelay: first.crawlDelay ?? second.crawlDelay,
    contentSignal: { ...second.contentSignal, ...first.contentSignal },
  };
}

function presetSections(presets: readonly PresetName[]): [Section, Stance, readonly string[]][] {
  if (presets.includes('block-all')) return [['skips-wildcard', 'block', NAMES_THAT_SKIP_WILDCARD]];
  const sections: [Section, Stance, readonly string[]][] = [];
  if (presets.includes('allow-ai-search')) sections.push(['ai-answers-open', 'allow', AI_ANSWER_NAMES]);
  if (presets.includes('no-ai')) sections.push(['ai-answers', 'block', AI_ANSWER_NAMES]);
  if (presets.includes('no-ai') || presets.includes('no-ai-training'))
    sections.push(['training', 'block', TRAINING_NAMES]);
  return sections;
}

/** Rules for Googlebot are not meant for Applebot, which would take them unless it has a group too. */
function borrowersFromOtherVendors(named: ReadonlyMap<string, unknown>): string[] {
  return crawlers
    .filter(({ token }) => !named.has(token.toLowerCase()))
    .filter(({ fallbackTokens, operator }) =>
      fallbackTokens.some(
        (token) => named.has(token.toLowerCase()) && (findCrawler(token)?.operator ?? operator) !== operator,
      ),
    )
    .map(({ token }) => token);
}

function termsFor(wish: Wish, shared: Wish): Terms {
  if ((wish.stance === 'block' || wish.disallow.includes('/')) && wish.allow.length === 0) return CLOSED;
  const inherited = wish.inherit ? shared : NO_WISH;
  const closesRoot = (wish.stance ?? shared.stance) === 'block';
  const [ownAllow, ownDisallow] = [new Set(wish.allow), new Set(wish.disallow)];
  if (wish.stance === 'block') ownDisallow.add('/');
  // A group's own word on a path replaces the shared one.
  const allow = new Set([...inherited.allow.filter((path) => !ownDisallow.has(path)), ...wish.allow]);
  const disallow = new Set([
    ...(closesRoot ? ['/'] : []),
    ...inherited.disallow.filter((path) => !ownAllow.has(path)),
    ...wish.disallow,
  ]);
  return {
    disallow: disallow.has('/') && allow.size === 0 ? ['/'] : [...disallow],
    allow: [...allow],
    crawlDelay: wish.crawlDelay ?? inherited.crawlDelay,
    contentSignal: { ...inherited.contentSignal, ...wish.contentSignal },
  };
}
