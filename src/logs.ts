export { analyzeLogs, type CrawlerRequest, crawlerRequests } from './logs/analyze.ts';
export type { LogFolder, LogInput, LogStream } from './logs/input.ts';
export type { LogProgress } from './logs/reader.ts';
export type { LogOptions, ScanOptions } from './logs/scan.ts';
export { trapEdits } from './logs/traps/edits.ts';
export { LogError } from './messages/en/log-errors.ts';
export type {
  CrawlerActivity,
  LogReport,
  LogSummary,
  SectionReading,
  SuspectFamily,
  Trap,
} from './model/log-report.ts';
export { maskQuery } from './model/path-masking.ts';
