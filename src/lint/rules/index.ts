import type { FileRule, LineRule } from '../draft.ts';
import { agentList } from './agent-list.ts';
import { aiSearchBlocked } from './ai-search-blocked.ts';
import { badSignal } from './bad-signal.ts';
import { blocksAssets } from './blocks-assets.ts';
import { blocksEverything } from './blocks-everything.ts';
import { cdnBlockOverrides } from './cdn-block-overrides.ts';
import { crawlDelayIgnored } from './crawl-delay-ignored.ts';
import { dialectsDisagree } from './dialects-disagree.ts';
import { fetcherMayIgnore } from './fetcher-may-ignore.ts';
import { groupsRunTogether } from './groups-run-together.ts';
import { idleRules } from './idle-rules.ts';
import { invisibleCharacter } from './invisible-character.ts';
import { missingColon } from './missing-colon.ts';
import { misspeltAgent } from './misspelt-agent.ts';
import { misspeltField } from './misspelt-field.ts';
import { namedGroupSkipsRules } from './named-group-skips-rules.ts';
import { noindexUnsupported } from './noindex-unsupported.ts';
import { notRobotsTxt } from './not-robots-txt.ts';
import { pathCutByComment } from './path-cut-by-comment.ts';
import { pathList } from './path-list.ts';
import { pathNotRooted } from './path-not-rooted.ts';
import { pathUnescaped } from './path-unescaped.ts';
import { retiredAgent } from './retired-agent.ts';
import { ruleOutsideGroup } from './rule-outside-group.ts';
import { sitemapNotAbsolute } from './sitemap-not-absolute.ts';
import { tooLarge } from './too-large.ts';
import { trainingConsentImplied } from './training-consent-implied.ts';
import { trainingOptOutIncomplete } from './training-opt-out-incomplete.ts';
import { twoFields } from './two-fields.ts';
import { unreadableLines } from './unreadable-line.ts';
import { invalidUtf8, utf16 } from './wrong-encoding.ts';

/** After one of these findings, nothing else about the file is worth saying. */
export const FORMAT_RULES: readonly FileRule[] = [utf16, notRobotsTxt];

export const BYTE_RULES: readonly FileRule[] = [invalidUtf8, tooLarge];

export const LINE_RULES: readonly LineRule[] = [
  invisibleCharacter,
  twoFields,
  missingColon,
  misspeltField,
  pathList,
  pathNotRooted,
  pathUnescaped,
  pathCutByComment,
  sitemapNotAbsolute,
  agentList,
  retiredAgent,
  misspeltAgent,
  badSignal,
];

/** Rules about how lines stand together. */
export const STRUCTURE_RULES: readonly FileRule[] = [
  unreadableLines,
  noindexUnsupported,
  ruleOutsideGroup,
  crawlDelayIgnored,
  groupsRunTogether,
];

/** Rules about what the file does. They share one budget, so the gravest and cheapest come first. */
export const MEANING_RULES: readonly FileRule[] = [
  blocksEverything,
  aiSearchBlocked,
  trainingOptOutIncomplete,
  trainingConsentImplied,
  fetcherMayIgnore,
  blocksAssets,
  cdnBlockOverrides,
  namedGroupSkipsRules,
  dialectsDisagree,
  idleRules,
];
