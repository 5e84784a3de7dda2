import { crawlers, findCrawler } from '../crawlers/registry.ts';
import { policyFinding } from '../messages/en/policy.ts';
import { TRAINING_PREFERENCE } from '../model/crawler.ts';
import type { Finding } from '../model/finding.ts';
import { oppose } from './contradictions.ts';
import { AI_ANSWER_NAMES, NAMES_THAT_SKIP_WILDCARD, type PresetName, SHOP_PATHS, TRAINING_NAMES } from './presets.ts';
import type { ContentSignal, Policy, PolicyGroup } from './schema.ts';
import type { Section } from './sections.ts';
import { cleanList, cleanName, cleanPath } from './values.ts';

type Stance = 'allow' | 'block';

/** All that a group says. */
export interface Terms {
  disallow: string[];
  allow: string[];
  crawlDelay: number | undefined;
  contentSignal: ContentSignal;
}

/** What the policy's groups and presets ask for some names, before anything is inherited. */
export interface Wish extends Terms {
  stance: Stance | undefined;
  inherit: boolean;
}

export const NO_WISH: Wish = {
  stance: undefined,
  inherit: true,
  disallow: [],
  allow: [],
  crawlDelay: undefined,
  contentSignal: {},
};

/** By lower-case name, in the order of the file. Names that share a wish can share a group. */
type WishList = Map<string, { name: string; section: Section; wish: Wish }>;

/** What a policy asks for everyone, and for each name. Values that cannot be written are reported. */
export function gatherWishes(policy: Policy, findings: Finding[]): { shared: Wish; named: WishList } {
  const presets = policy.presets ?? [];
  const top = cleanWish(policy, '', findings);
  const shared: Wish = {
    ...top,
    stance: presets.includes('block-all') || top.disallow.includes('/') ? 'block' : (top.stance ?? 'allow'),
    disallow: [...(presets.includes('shop') ? SHOP_PATHS : []), ...top.disallow.filter((path) => path !== '/')],
  };
  const named: WishList = new Map([['*', { name: '*', section: 'everyone', wish: NO_WISH }]]);
  addGroups(named, policy.groups ?? [], findings);
  addPresets(named, presets);
  preventAccidentalConsent(named, shared, findings);
  addBorrowers(named);
  return { shared, named };
}

function addGroups(named: WishList, groups: readonly PolicyGroup[], findings: Finding[]): void {
  for (const [index, group] of groups.entries()) {
    const wish = cleanWish(group, `groups.${index}.`, findings);
    const hasName = group.agents?.some((name) => name.trim() !== '') ?? false;
    if (!hasName && (wish.stance === 'block' || wish.disallow.length + wish.allow.length > 0)) {
      findings.push(policyFinding('group-left-out', 'error', null, { position: index + 1 }));
    }
    for (const name of cleanList(group.agents, `groups.${index}.agents`, cleanName, findings)) {
      const known = named.get(name.toLowerCase());
      if (known === undefined) named.set(name.toLowerCase(), { name, section: 'named', wish });
      else known.wish = merge(name, known.wish, wish);
    }
  }
}

/** A group that states its own default overrides a preset. */
function addPresets(named: WishList, presets: readonly PresetName[]): void {
  for (const [section, stance, names] of presetSections(presets)) {
    const wish = { ...NO_WISH, stance };
    for (const name of names) {
      const known = named.get(name.toLowerCase());
      if (known === undefined) named.set(name.toLowerCase(), { name, section, wish });
      else known.wish = { ...known.wish, stance: known.wish.stance ?? stance };
    }
  }
}

/** Whatever the training preference leaves open is consent, so it never just follows an open default. */
function preventAccidentalConsent(named: WishList, shared: Wish, findings: Finding[]): void {
  const training = named.get(TRAINING_PREFERENCE);
  if (training === undefined || training.wish.stance !== undefined || training.wish.disallow.includes('/')) return;
  if (shared.stance === 'block') {
    training.wish = { ...training.wish, stance: 'block' };
    return;
  }
  named.delete(TRAINING_PREFERENCE);
  findings.push(policyFinding('training-group-left-out', 'error', null, {}));
}

/** Rules for Googlebot are not meant for Applebot, which would take them unless it has a group too. */
function addBorrowers(named: WishList): void {
  for (const { token, fallbackTokens, operator } of crawlers) {
    const lenders = fallbackTokens
      .filter((name) => named.has(name.toLowerCase()))
      .flatMap((name) => findCrawler(name) ?? []);
    if (named.has(token.toLowerCase()) || lenders.every((lender) => lender.operator === operator)) continue;
    named.set(token.toLowerCase(), { name: token, section: 'fallback', wish: named.get('*')?.wish ?? NO_WISH });
  }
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
