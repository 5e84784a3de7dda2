export { crawlers, crawlersDate, findCrawler, mainCrawlers } from '../crawlers/registry.ts';
export { isForAi } from '../crawlers/roles.ts';
export { crawlerSummaries, findCrawlerSummary } from '../crawlers/summaries.ts';
export { type AgentDescription, describeAgent } from '../lists/typed-agent.ts';
export {
  type Crawler,
  type CrawlerSummary,
  type Purpose,
  TRAINING_PREFERENCE,
  UNKNOWN_OPERATOR,
} from '../model/crawler.ts';
