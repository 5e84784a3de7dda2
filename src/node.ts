export { analyzeLogs, type LogOptions } from './logs/analyze.ts';
export { LogError } from './logs/error.ts';
export type { LogInput } from './logs/lines.ts';
export type { DnsResolver } from './logs/verify/reverse-dns.ts';
export type { NetworkOptions } from './net/client.ts';
export { type FetchedRobots, type FetchRobotsOptions, fetchRobots } from './net/fetch-robots.ts';
export type { Resolver } from './net/guard.ts';
export { RobotsCache, type RobotsCacheOptions } from './net/robots-cache.ts';
export type { CrawlerActivity, LogReport } from './report/log-shape.ts';
