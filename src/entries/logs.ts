export { findLogs } from '../files/log-paths.ts';
export { analyzeLogs, crawlerRequests, type LogFileOptions } from '../files/logs.ts';
export type { LogOptions } from '../logs/analyze.ts';
export type { LogInput } from '../logs/input.ts';
export { namedHost } from '../logs/scope.ts';
export { plainAddress } from '../logs/verify/proxies.ts';
export type { DnsResolver } from '../logs/verify/reverse-dns.ts';
export { LogError } from '../messages/en/log-errors.ts';
export type { CrawlerActivity, LogReport, LogSummary } from '../model/log-report.ts';
