export type { Dialect } from './core/dialect.ts';
export { type Explanation, parse, type ReadOptions, type Robots, type Signals } from './core/robots.ts';
export type { RobotsInput } from './core/source.ts';
export type { Crawler, Purpose } from './crawlers/crawler.ts';
export { crawlers, crawlersDate, findCrawler } from './crawlers/registry.ts';
