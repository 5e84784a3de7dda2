export { audit } from './audit/audit.ts';
export { sinceBaseline } from './audit/diff/diff.ts';
export { findingId } from './audit/diff/identity.ts';
export { pagesToRevisit } from './audit/diff/problems.ts';
export { parseBaseline, readBaseline } from './audit/diff/read-baseline.ts';
export type { BaselineSite } from './audit/diff/stored-report.ts';
export {
  type AuditSitesOptions,
  auditSites,
  type FinishedSite,
  groupSites,
  type SiteGroup,
  type SiteOptions,
} from './audit/many.ts';
export { type AuditLogs, type AuditOptions, LIMITS } from './audit/plan.ts';
export { findBrowser } from './browser/find.ts';
export type { FetchedRobots } from './fetch/robots-answer.ts';
export { findLogs } from './files/log-paths.ts';
export { analyzeLogs, crawlerRequests, type LogFileOptions } from './files/logs.ts';
export { type OutputFile, planOutputs, type SaveOptions } from './files/outputs.ts';
export { type FilePatch, patchFor } from './files/patch-target.ts';
export { displayName, fileError, inputChunks, type RobotsSource, readWhole } from './files/read.ts';
export { saveFile } from './files/save.ts';
export { readRobotsFile, readSource, readSourceOrOutage, sitemapUrlsOf, unreadPart } from './files/source.ts';
export type { LogInput } from './logs/input.ts';
export type { LogOptions } from './logs/scan.ts';
export { namedHost } from './logs/scope.ts';
export { trapEdits } from './logs/traps/edits.ts';
export { plainAddress } from './logs/verify/proxies.ts';
export type { DnsResolver } from './logs/verify/reverse-dns.ts';
export { LogError } from './messages/en/log-errors.ts';
export type { AuditProgress, CrawlerResult, PageResult, SiteReport } from './model/audit-report.ts';
export type {
  CrawlerActivity,
  LogReport,
  LogSummary,
  SectionReading,
  SuspectFamily,
  Trap,
} from './model/log-report.ts';
export type { Acceptance, Alert, SiteStatus } from './model/monitor.ts';
export { type MonitorOptions, type MonitorRun, runMonitor } from './monitor/run.ts';
export { type AcceptOptions, acceptFinding, siteHistory } from './monitor/site-commands.ts';
export type { WatchedSite } from './monitor/watch-list.ts';
export { type FetchRobotsOptions, fetchRobots, RobotsCache, type RobotsCacheOptions } from './net/fetch-robots.ts';
export type { NetworkOptions, Resolver } from './net/options.ts';
