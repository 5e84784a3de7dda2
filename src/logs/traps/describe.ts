import { findCrawler } from '../../crawlers/registry.ts';
import { mayIgnoreRobots } from '../../crawlers/roles.ts';
import { shorten } from '../../messages/quote.ts';
import type { Trap, UrlFamily } from '../../model/log-report.ts';
import { looksRandom, maskPath, maskQuery } from '../../model/path-masking.ts';
import type { CrawlerTally } from '../crawler-tally.ts';
import { commonPlace, distinct, type Family, share } from './family.ts';
import type { Traffic } from './find-traps.ts';
import type { SampledUrl } from './url-sample.ts';

const [MOST_KEYS, LONGEST_PATH] = [12, 300];
const LOOKED_AT = 500;
const PLAIN_KEY = /^[\p{L}\d_.:[\]-]{1,40}$/u;

export function sum(urls: readonly SampledUrl[], amount: 'requests' | 'bytes' | 'unnamed' | 'weight'): number {
  let total = 0;
  for (const url of urls) total += url[amount];
  return Math.round(total);
}

function someOf(urls: readonly SampledUrl[]): SampledUrl[] {
  const step = Math.ceil(urls.length / LOOKED_AT);
  return urls.filter((_, at) => at % step === 0);
}

/** A family may have been found from fewer URLs than its rules close. */
function pageCount(pages: readonly string[], closed: readonly SampledUrl[]): number {
  const isByPath = !pages.some((page) => page.includes('?'));
  const bases = new Set(pages);
  for (const { path } of isByPath ? closed : []) if (path.includes('?')) bases.add(path.slice(0, path.indexOf('?')));
  return distinct([...bases], (page) => page.replace(/;.*|\/(?:page\/\d+\/?)?$/, '')).length;
}

/** The busiest first. */
function crawlersIn(urls: readonly SampledUrl[]): string[] {
  const counts = new Map<CrawlerTally, number>();
  for (const { tallies } of urls) for (const tally of tallies) counts.set(tally, (counts.get(tally) ?? 0) + 1);
  const busiest = [...counts].filter(([{ outcome }]) => outcome !== 'impostor').sort(([, a], [, b]) => b - a);
  return distinct(busiest, ([{ crawler }]) => crawler.token);
}

/** A family as the report has it, with the figures of `urls`. */
export function describe(
  { kind, keys, pages }: Family,
  urls: readonly SampledUrl[],
  publicity: Traffic['publicity'],
): UrlFamily {
  const crawled = urls.filter((url) => url.requests > 0);
  const paths = someOf(crawled.length > 0 ? crawled : urls)
    .map(({ path }) => path)
    .sort((a, b) => a.length - b.length);
  // The values of a filter come from the site's own links. Any other may be a visitor's, which a crawler has handed on.
  const isOwnLink = (part: string): boolean => {
    const key = keys.find((one) => part.startsWith(`${one}=`));
    const isNumber = kind !== 'calendar' && /\d{7}/.test(part);
    if (key === undefined || isNumber || ['values', 'session', 'copies'].includes(kind)) return false;
    return paths.some((path) => path.includes(`${key}=`) && !path.includes(part));
  };
  const example = maskPath(paths[paths.length >> 1] ?? '', (part) => (isOwnLink(part) ? 'shared' : publicity(part)));
  return {
    kind,
    path: shorten(maskQuery(commonPlace(pages.map((page) => page.split('?', 1)[0] as string))), LONGEST_PATH),
    pages: pageCount(pages, keys.length > 0 ? urls : []),
    keys: keys.filter((key) => PLAIN_KEY.test(key) && !looksRandom(key)).slice(0, MOST_KEYS),
    example: shorten(example, LONGEST_PATH),
    requests: sum(urls, 'requests'),
    bytes: sum(urls, 'bytes'),
    urls: sum(crawled, 'weight'),
    crawlers: crawlersIn(crawled),
    unnamedRequests: sum(urls, 'unnamed'),
    exact: urls.every(({ weight }) => weight === 1),
  };
}

export function describeTrap(family: Family, rules: string[], closed: readonly SampledUrl[], traffic: Traffic): Trap {
  const { crawlers, robots, publicity } = traffic;
  const described = describe(family, closed, publicity);
  const judged = someOf(closed);
  const isClosedTo = (token: string): boolean =>
    robots !== null && share(judged, ({ path }) => !robots.isAllowed(path, token)) >= 0.95;
  const disobeys = (token: string): boolean => {
    const crawler = findCrawler(token);
    const breaksRules = crawlers.some(
      (row) => row.token === token && row.identity !== 'impostor' && row.disallowed.requests > 0,
    );
    return breaksRules || (crawler !== undefined && mayIgnoreRobots(crawler));
  };
  return {
    rules,
    ...described,
    isClosed: ['*', ...described.crawlers].every(isClosedTo),
    disobeying: described.crawlers.filter(disobeys),
  };
}
