export type { NetworkOptions } from './net/client.ts';
export { type FetchedRobots, type FetchRobotsOptions, fetchRobots } from './net/fetch-robots.ts';
export type { Resolver } from './net/guard.ts';
export { RobotsCache, type RobotsCacheOptions } from './net/robots-cache.ts';
