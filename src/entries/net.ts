export { checkedHeaders } from '../net/credentials.ts';
export { type FetchedRobots, type FetchRobotsOptions, fetchRobots } from '../net/fetch-robots.ts';
export type { NetworkOptions, Resolver } from '../net/options.ts';
export { RobotsCache, type RobotsCacheOptions } from '../net/robots-cache.ts';
