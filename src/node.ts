export * from './entries/audit.ts';
export * from './entries/files.ts';
export * from './entries/logs.ts';
export * from './entries/net.ts';
export type { FetchedRobots } from './fetch/robots-answer.ts';
export type { AuditProgress, CrawlerResult, PageResult, SiteReport } from './model/audit-report.ts';
export { type FetchRobotsOptions, fetchRobots, RobotsCache, type RobotsCacheOptions } from './net/fetch-robots.ts';
