export { type FetchRobotsOptions, fetchRobots } from './fetch/fetch-robots.ts';
export type { FetchedRobots } from './fetch/robots-answer.ts';
export { RobotsCache, type RobotsCacheOptions } from './fetch/robots-cache.ts';
