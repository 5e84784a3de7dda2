export { analyzeLogs, type LogOptions } from './logs/analyze.ts';
export type { LogInput } from './logs/lines.ts';
export { LogError } from './messages/en/log-errors.ts';
export type { CrawlerActivity, LogReport } from './model/log-report.ts';
