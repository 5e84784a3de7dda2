export * from './entries/audit-model.ts';
export * from './entries/audit-report.ts';
export * from './entries/check-report.ts';
export * from './entries/lint-report.ts';
export * from './entries/logs-report.ts';
export { crawlerText, registryText } from './report/crawlers-text.ts';
export { toJson } from './report/json.ts';
export { alertsText, historyText } from './report/monitor/text.ts';
export { paragraph, type TextStyle, UNPAINTED } from './report/terminal.ts';
