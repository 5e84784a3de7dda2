import { meaningFindings } from '../messages/en/lint-meaning.ts';
import { type FindingMaker, findingMaker } from '../messages/finding.ts';
import { LintContext } from './context.ts';
import type { FileRule, LineRule, LintArgs } from './draft.ts';
import { inspect, type LintFinding, toFindings } from './inspect.ts';
import { aiSearchBlocked } from './rules/ai-search-blocked.ts';
import { blocksAssets } from './rules/blocks-assets.ts';
import { blocksEverything } from './rules/blocks-everything.ts';
import { crawlDelayIgnored } from './rules/crawl-delay-ignored.ts';
import { dialectsDisagree } from './rules/dialects-disagree.ts';
import { fetcherMayIgnore } from './rules/fetcher-may-ignore.ts';
import { idleRules } from './rules/idle-rules.ts';
import { misspeltAgent } from './rules/misspelt-agent.ts';
import { namedGroupSkipsRules } from './rules/named-group-skips-rules.ts';
import { retiredAgent } from './rules/retired-agent.ts';
import { sitemapNotPublic } from './rules/sitemap-not-public.ts';
import { trainingConsentImplied } from './rules/training-consent-implied.ts';
import { trainingOptOutIncomplete } from './rules/training-opt-out-incomplete.ts';

/** Rules about values that are well formed, and still wrong. */
export const VALUE_RULES: readonly LineRule[] = [sitemapNotPublic, retiredAgent, misspeltAgent];

/** Rules about what a file does. */
export const MEANING_RULES: readonly FileRule[] = [
  blocksEverything,
  aiSearchBlocked,
  trainingOptOutIncomplete,
  trainingConsentImplied,
  fetcherMayIgnore,
  blocksAssets,
  namedGroupSkipsRules,
  dialectsDisagree,
  idleRules,
];

/** `lint` for text that is known to be well formed. A bundle that needs no more saves the other rules' weight. */
export function lintGenerated(text: string): LintFinding[] {
  const file = new LintContext(text);
  const drafts = inspect(file, { line: VALUE_RULES, file: [crawlDelayIgnored, ...MEANING_RULES] });
  return toFindings(drafts, file, findingMaker(meaningFindings) as FindingMaker<LintArgs>);
}
