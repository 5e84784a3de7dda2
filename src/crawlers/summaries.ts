import type { CrawlerSummary } from '../model/crawler.ts';
import { NAMES_BY_OPERATOR } from './names-by-operator.ts';
import { readingFacts } from './reading-facts.ts';

const operators = new Map<string, string>(
  Object.entries(NAMES_BY_OPERATOR).flatMap(([operator, tokens]) => tokens.map((token) => [token, operator])),
);

/** The registry without its headers and URLs, which the guard and the page's first view have no room for. */
export const crawlerSummaries: readonly CrawlerSummary[] = readingFacts.map(({ dialect, ...facts }) => ({
  alsoUsedFor: [],
  main: false,
  ...facts,
  operator: operators.get(facts.token) ?? 'Unknown',
}));

const byName = new Map(crawlerSummaries.map((summary) => [summary.token.toLowerCase(), summary]));

/** The summary of the crawler with this name, in any letter case. */
export function findCrawlerSummary(name: string): CrawlerSummary | undefined {
  return byName.get(name.toLowerCase());
}
