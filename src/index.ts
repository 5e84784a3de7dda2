export { type Comparison, compare } from './compare/compare.ts';
export type { Dialect } from './core/dialect.ts';
export { type Explanation, parse, type ReadOptions, type Robots, type Signals } from './core/robots.ts';
export type { RobotsInput } from './core/source.ts';
export type { Crawler, Purpose } from './crawlers/crawler.ts';
export { crawlers, crawlersDate, findCrawler } from './crawlers/registry.ts';
export { type Fix, type FixOptions, fix, type Offer, repair } from './lint/fix.ts';
export { type LintFinding, lint } from './lint/lint.ts';
export type { Edit } from './lint/proved-edit.ts';
export type { Change, OtherChange } from './messages/codes/changes.ts';
export type { LeftOut, NotEnforced, ServerTarget } from './messages/codes/server-rules.ts';
export { RobotsproofError } from './messages/error.ts';
export type { Finding, FindingCode, Severity } from './messages/finding.ts';
export { type AppliedPreset, applyPreset } from './policy/apply/apply-preset.ts';
export { type Generated, generate } from './policy/generate.ts';
export { PRESET_NAMES, type PresetName } from './policy/presets.ts';
export { type Policy, parsePolicy } from './policy/schema.ts';
export {
  describeServerRules,
  exportServerRules,
  SERVER_TARGETS,
  type ServerRules,
} from './policy/server-rules/server-rules.ts';
