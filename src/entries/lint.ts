export { assertRobotsFile, decodeFile, hasGroups, REPAIR_LIMIT } from '../edit/input-checks.ts';
export { applyEdits, type LineEdit, lineBreakOf } from '../edit/line-edits.ts';
export { splitManaged } from '../edit/managed-block.ts';
export { type Fix, type FixOptions, fix, repair } from '../lint/fix.ts';
export { type LintFinding, type LintOptions, lint } from '../lint/lint.ts';
export { describeRepairs, type Offer } from '../lint/offers.ts';
export type { Edit } from '../lint/proved-edit.ts';
