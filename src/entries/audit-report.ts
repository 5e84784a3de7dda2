export {
  type AnswerView,
  answerViews,
  type Label,
  noFindingsLabel,
  originLines,
  overviewLine,
  remarksOn,
} from '../report/audit/answers-view.ts';
export { type CauseView, outageOf } from '../report/audit/causes-view.ts';
export { isDisagreement } from '../report/audit/crawlers-view.ts';
export { type AuditFormat, auditCsv, auditJson, auditJsonLines, formatAudit } from '../report/audit/format.ts';
export { gridView } from '../report/audit/grid-view.ts';
export { auditHtml, type HeldTexts, reportName } from '../report/audit/html.ts';
export { auditMarkdown } from '../report/audit/markdown.ts';
export { patchObstacles, patchView, platformSteps } from '../report/audit/patch-view.ts';
export type { PartialRun } from '../report/audit/portfolio.ts';
export { sectionsView } from '../report/audit/sections-view.ts';
export { auditText } from '../report/audit/text.ts';
