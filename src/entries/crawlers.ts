export { crawlers, crawlersDate, findCrawler } from '../crawlers/registry.ts';
export { isForAi, mainCrawlers } from '../crawlers/roles.ts';
export { type AgentDescription, describeAgent } from '../lists/typed-agent.ts';
export { type Crawler, type Purpose, TRAINING_PREFERENCE } from '../model/crawler.ts';
