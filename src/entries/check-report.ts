export { type ChangeRow, changeRows } from '../compare/change-rows.ts';
export { caveatsOf, compareFiles } from '../report/change-rows.ts';
export { comparisonMarkdown } from '../report/changes-markdown.ts';
export { changesText, comparisonText, patchText } from '../report/changes-text.ts';
export { type CheckFormat, checkJson, checkText } from '../report/check-report.ts';
export { type CellExplanation, explainCell, verdictCsv, verdictTable } from '../report/url-table.ts';
