export { type Comparison, compare } from './compare/compare.ts';
export { type Explanation, parse, type ReadOptions, type Robots, type Signals } from './core/robots.ts';
export type { RobotsInput } from './core/source.ts';
export { crawlers, crawlersDate, findCrawler } from './crawlers/registry.ts';
export { type Fix, type FixOptions, fix, type Offer, repair } from './lint/fix.ts';
export { type LintFinding, lint } from './lint/lint.ts';
export type { Edit } from './lint/proved-edit.ts';
export { RobotsproofError } from './messages/error.ts';
export type { Change, OtherChange } from './model/change.ts';
export type { Crawler, Purpose } from './model/crawler.ts';
export type { Dialect } from './model/dialect.ts';
export type { Finding, FindingCode, Severity } from './model/finding.ts';
export type { LeftOut, NotEnforced, ServerTarget } from './model/server-rules.ts';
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
