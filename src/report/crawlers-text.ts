import { crawlersDate } from '../crawlers/registry.ts';
import type { NotedCrawler } from '../messages/en/crawlers.ts';
import { crawlerWords } from '../messages/en/crawlers.ts';
import type { Crawler } from '../model/crawler.ts';
import type { TextStyle } from './terminal.ts';
import { paragraph, table } from './terminal.ts';

export function registryText(crawlers: readonly Crawler[], style: TextStyle): string {
  const sections = Object.entries(crawlerWords.purposes).map(([purpose, { name, costOfBlocking }]) => {
    const rows = crawlers
      .filter((crawler) => crawler.purpose === purpose)
      .map((crawler) => [
        crawler.token.padEnd(28),
        crawler.operator.padEnd(22),
        crawler.sendsRequests ? 'yes' : 'no',
        crawlerWords.obeysRobots[crawler.obeysRobots],
        crawlerWords.crawlDelay[crawler.crawlDelay],
      ]);
    const heading = paragraph(`${style.cyan(style.bold(name))}. If blocked: ${costOfBlocking}`, style);
    return `${heading}\n${table(['Name', 'Operator', 'Fetches', 'Obeys rules', 'Crawl-delay'], rows, style)}`;
  });
  return `${sections.join('\n\n')}\n\n${crawlers.length} names, as of ${crawlersDate}. For details: robotsproof crawlers NAME`;
}

export function crawlerText(crawler: Crawler, style: TextStyle): string {
  const { purposes, notes } = crawlerWords;
  const wildcard = crawler.obeysWildcardGroup === null ? '* (assumed)' : crawler.obeysWildcardGroup ? '*' : 'no rules';
  const fallbacks = crawler.fallbackTokens.map((token) => (crawler.fallbackAssumed ? `${token} (assumed)` : token));
  const note: string | undefined = notes[crawler.token as NotedCrawler];
  const facts: [string, string | null][] = [
    ['Operator', crawler.operator],
    ['Purpose', purposes[crawler.purpose].name],
    ['Also used for', crawler.alsoUsedFor.map((purpose) => purposes[purpose].name).join(', ')],
    ['If blocked', purposes[crawler.purpose].costOfBlocking],
    ['Sends requests', crawler.sendsRequests ? 'yes' : 'no'],
    ['Controls use of', crawler.controlsUseOf.join(', ')],
    ['Obeys robots.txt', crawlerWords.obeysRobots[crawler.obeysRobots]],
    ['Obeys Crawl-delay', crawlerWords.crawlDelay[crawler.crawlDelay]],
    ['When not named', [...fallbacks, wildcard].join(', then ')],
    ['Header', crawler.userAgent],
    ['Addresses', crawler.ipRangesUrl],
    ["Vendor's page", crawler.docsUrl],
    ['Source', `${crawler.sourceKind === 'vendor' ? 'the vendor' : 'secondary sources'}, as of ${crawlersDate}`],
    ['Taken from', crawler.sourceUrl === crawler.docsUrl ? null : crawler.sourceUrl],
  ];
  return [
    style.bold(crawler.token),
    ...(note === undefined ? [] : [paragraph(note, style)]),
    '',
    ...facts.filter(([, value]) => value).map(([label, value]) => `${style.dim(label.padEnd(18))} ${value}`),
  ].join('\n');
}
