import { crawlers, findCrawler } from '../crawlers/registry.ts';
import { policyFinding } from '../messages/en/policy.ts';
import { TRAINING_PREFERENCE } from '../model/crawler.ts';
import type { Finding } from '../model/finding.ts';
import { oppose } from './contradictions.ts';
import type { Section } from './presets.ts';
import { AI_ANSWER_NAMES, NAMES_THAT_SKIP_WILDCARD, type PresetName, SHOP_PATHS, TRAINING_NAMES } from './presets.ts';
import type { ContentSignal, Policy, PolicyGroup } from './schema.ts';
import { cleanList, cleanName, cleanPath } from './values.ts';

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
export function gatherSettings(policy: Policy, findings: Finding[]): { shared: GroupSettings; named: SettingsByName } {
  const presets = policy.presets ?? [];
  const top = cleanSettings(policy, '', findings);
  const shared: GroupSettings = {
    ...top,
    byDefault: presets.includes('block-all') || top.disallow.includes('/') ? 'block' : (top.byDefault ?? 'allow'),
    disallow: [...(presets.includes('shop') ? SHOP_PATHS : []), ...top.disallow.filter((path) => path !== '/')],
  };
  const named: SettingsByName = new Map([['*', { name: '*', section: 'everyone', settings: NO_SETTINGS }]]);
  addGroups(named, policy.groups ?? [], findings);
  addPresets(named, presets);
  preventAccidentalConsent(named, shared, findings);
  addBorrowers(named);
  return { shared, named };
}

function addGroups(named: SettingsByName, groups: readonly PolicyGroup[], findings: Finding[]): void {
  for (const [index, group] of groups.entries()) {
    const settings = cleanSettings(group, `groups.${index}.`, findings);
    const hasName = group.agents?.some((name) => name.trim() !== '') ?? false;
    if (!hasName && (settings.byDefault === 'block' || settings.disallow.length + settings.allow.length > 0)) {
      findings.push(policyFinding('group-left-out', 'error', null, { position: index + 1 }));
    }
    for (const name of cleanList(group.agents, `groups.${index}.agents`, cleanName, findings)) {
      const known = named.get(name.toLowerCase());
      if (known === undefined) named.set(name.toLowerCase(), { name, section: 'named', settings });
      else known.settings = merge(name, known.settings, settings);
    }
  }
}

/** A group that states its own default overrides a preset. */
function addPresets(named: SettingsByName, presets: readonly PresetName[]): void {
  for (const [section, byDefault, names] of presetSections(presets)) {
    const settings = { ...NO_SETTINGS, byDefault };
    for (const name of names) {
      const known = named.get(name.toLowerCase());
      if (known === undefined) named.set(name.toLowerCase(), { name, section, settings });
      else known.settings = { ...known.settings, byDefault: known.settings.byDefault ?? byDefault };
    }
  }
}

/** Whatever the training preference leaves open is consent, so it never just follows an open default. */
function preventAccidentalConsent(named: SettingsByName, shared: GroupSettings, findings: Finding[]): void {
  const training = named.get(TRAINING_PREFERENCE);
  if (training === undefined || training.settings.byDefault !== undefined || training.settings.disallow.includes('/'))
    return;
  if (shared.byDefault === 'block') {
    training.settings = { ...training.settings, byDefault: 'block' };
    return;
  }
  named.delete(TRAINING_PREFERENCE);
  findings.push(policyFinding('training-group-left-out', 'error', null, {}));
}

/** Rules for Googlebot are not meant for Applebot, which would take them unless it has a group too. */
function addBorrowers(named: SettingsByName): void {
  for (const { token, fallbackTokens, operator } of crawlers) {
    const lenders = fallbackTokens
      .filter((name) => named.has(name.toLowerCase()))
      .flatMap((name) => findCrawler(name) ?? []);
    if (named.has(token.toLowerCase()) || lenders.every((lender) => lender.operator === operator)) continue;
    named.set(token.toLowerCase(), {
      name: token,
      section: 'fallback',
      settings: named.get('*')?.settings ?? NO_SETTINGS,
    });
  }
}

function cleanSettings(part: PolicyGroup, key: string, findings: Finding[]): GroupSettings {
  return {
    byDefault: part.default,
    inherit: part.inherit ?? true,
    disallow: cleanList(part.disallow, `${key}disallow`, cleanPath, findings),
    allow: cleanList(part.allow, `${key}allow`, cleanPath, findings),
    crawlDelay: part.crawlDelay,
    contentSignal: Object.fromEntries(Object.entries(part.contentSignal ?? {}).filter(([, choice]) => choice)),
  };
}

/** One name in two groups gets both, as a crawler would merge them. */
function merge(name: string, first: GroupSettings, second: GroupSettings): GroupSettings {
  if (first.byDefault !== undefined && second.byDefault !== undefined && first.byDefault !== second.byDefault) {
    oppose(`default: ${first.byDefault} for ${name}`, `default: ${second.byDefault} for ${name}`);
  }
  return {
    byDefault: first.byDefault ?? second.byDefault,
    inherit: first.inherit && second.inherit,
    disallow: [...first.disallow, ...second.disallow],
    allow: [...first.allow, ...second.allow],
    crawlDelay: first.crawlDelay ?? second.crawlDelay,
    contentSignal: { ...second.contentSignal, ...first.contentSignal },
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
