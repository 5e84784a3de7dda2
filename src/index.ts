export * from './entries/core.ts';
export * from './entries/crawlers.ts';
export * from './entries/lint.ts';
export * from './entries/lists.ts';
export * from './entries/policy.ts';
export * from './entries/server-rules.ts';
export { describeError, RobotsproofError } from './messages/error.ts';
export { type Finding, type FindingCode, gravestFirst, isAtLeast, SEVERITIES, type Severity } from './model/finding.ts';
