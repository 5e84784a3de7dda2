export { findingText } from '../report/findings-text.ts';
export { repairsText } from '../report/fix-text.ts';
export { type LintedSource, lintAnnotations, lintSarif, lintText } from '../report/lint-report.ts';
