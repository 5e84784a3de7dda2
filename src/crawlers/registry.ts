import type { Crawler, CrawlerRecord } from '../model/crawler.ts';
import { aiSearchCrawlers } from './data/ai-search.ts';
import { trainingCrawlers } from './data/ai-training.ts';
import { userFetchers } from './data/ai-user.ts';
import { otherCrawlers } from './data/other.ts';
import { searchCrawlers } from './data/search.ts';

/** The day on which the records were last held against their sources. */
export const crawlersDate = '2027-01-01';

function complete({ token, operator, purpose, ...stated }: CrawlerRecord): Crawler {
  return {
    token,
    operator,
    purpose,
    alsoUsedFor: [],
    main: false,
    status: 'active',
    sendsRequests: true,
    controlsUseOf: [],
    userAgent: null,
    obeysRobots: 'unknown',
    obeysWildcardGroup: null,
    fallbackTokens: [],
    fallbackAssumed: false,
    borrowsSearchRules: false,
    crawlDelay: 'unknown',
    ipRangesUrl: null,
    reverseDnsSuffixes: [],
    docsUrl: null,
    sourceKind: 'vendor',
    ...stated,
  };
}

/** Every current crawler name: search engines first, and the main names first within each purpose. */
export const crawlers: readonly Crawler[] = [
  ...searchCrawlers,
  ...aiSearchCrawlers,
  ...userFetchers,
  ...trainingCrawlers,
  ...otherCrawlers,
].map(complete);

const byName = new Map(crawlers.map((crawler) => [crawler.token.toLowerCase(), crawler]));

/** The registered crawler with this name, in any letter case. */
export function findCrawler(name: string): Crawler | undefined {
  return byName.get(name.toLowerCase());
}

/** The registry's record of an agent that has been identified. */
export function crawlerOf({ name }: { name: string }): Crawler | null {
  return findCrawler(name) ?? null;
}
