export { type AuditFormat, auditCsv, auditJson, auditJsonLines } from '../report/audit/format.ts';
export { auditHtml } from '../report/audit/html.ts';
export { auditText } from '../report/audit/text.ts';
export { type AnswerView, answerViews, editView, originLines, overviewLine } from '../report/audit/view.ts';
