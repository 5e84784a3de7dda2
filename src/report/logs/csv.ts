import type { CrawlerActivity, LogReport, SectionReading, Statuses, Trap } from '../../model/log-report.ts';
import { type CsvCell, toCsv } from '../csv.ts';
import { withAllFields } from './stored.ts';
import { genuine, sum } from './wording.ts';

/** Programs read these by their places, so a new column goes last. */
const COLUMNS = [
  'crawler',
  'operator',
  'purpose',
  'identity',
  'doubt',
  'requests',
  'bytes',
  'statuses',
  'first_seen',
  'last_seen',
  'top_paths',
  'disallowed',
  'disallowed_served',
  'disallowed_rules',
  'refused',
  'robots_txt_statuses',
  'row',
  'path',
  'listed',
  'fetched_search',
  'fetched_ai_search',
  'fetched_ai_user',
  'visits',
  'urls',
  'rules',
  'failed',
  'trap_requests',
  'trap_bytes',
  'trap_closed',
] as const;

type Row = { [Column in (typeof COLUMNS)[number]]?: CsvCell };

const cellsOf = (row: Row): CsvCell[] => COLUMNS.map((column) => row[column] ?? null);

const statusList = (statuses: Statuses): string =>
  Object.entries(statuses)
    .map(([status, requests]) => `${status}=${requests}`)
    .join(' ');

/** Crawlers, bots that the registry lacks, assistants with no crawler, sections, unread pages and traps. */
export function logCsv(given: LogReport): string {
  const report = withAllFields(given);
  const { crawlers, unknownBots, sections, judgedBy } = report;
  const visits = visitsByOperator(report);
  const bearers = new Set([...visits.keys()].map((operator) => bearerOfVisits(operator, crawlers)));
  const rows: Row[] = [
    ...crawlers.map((crawler, index) => ({
      ...crawlerRow(crawler),
      // With no rules to judge by, a zero would say too much. So it would in a report from before failures were counted.
      ...(judgedBy === null ? {} : disallowedCells(crawler)),
      failed: given.crawlers[index]?.failed?.requests ?? null,
      visits: bearers.has(crawler) ? (visits.get(crawler.operator) ?? null) : null,
    })),
    ...unknownBots.map(({ name, requests }) => ({
      row: 'bot',
      crawler: name,
      purpose: 'unregistered',
      identity: 'claimed',
      requests,
    })),
    ...[...visits]
      .filter(([operator]) => !crawlers.some((crawler) => crawler.operator === operator))
      .map(([operator, sent]) => ({ row: 'assistant', operator, visits: sent })),
    ...sections.map(sectionRow),
  ];
  return [
    toCsv([COLUMNS, ...rows.map(cellsOf)]),
    ...sections.flatMap(unreadPagesCsv),
    toCsv(report.traps.map(trapRow).map(cellsOf)),
  ].join('');
}

function visitsByOperator({ operators, referrals }: LogReport): Map<string, number> {
  const sentBy = (name: string): number => sum(referrals, ({ operator, visits }) => (operator === name ? visits : 0));
  return new Map([...operators, ...referrals].map(({ operator }) => [operator, sentBy(operator)]));
}

/** An operator's visits stand on one row only, so that they can be summed. Crawlers come with the busiest first. */
function bearerOfVisits(operator: string, crawlers: readonly CrawlerActivity[]): CrawlerActivity | undefined {
  const own = crawlers.filter((crawler) => crawler.operator === operator);
  return genuine(own).find(({ purpose }) => purpose.startsWith('ai-')) ?? genuine(own)[0] ?? own[0];
}

function crawlerRow(crawler: CrawlerActivity): Row {
  const { operator, purpose, identity, doubt, requests, bytes } = crawler;
  return {
    row: 'crawler',
    crawler: crawler.token,
    operator,
    purpose,
    identity,
    doubt,
    requests,
    bytes,
    statuses: statusList(crawler.statuses),
    first_seen: crawler.firstSeen,
    last_seen: crawler.lastSeen,
    top_paths: crawler.top.paths.map(({ path }) => path).join(' '),
    refused: crawler.refused.requests,
    robots_txt_statuses: statusList(crawler.robotsTxt.statuses),
  };
}

function disallowedCells({ disallowed: { requests, served, rules } }: CrawlerActivity): Row {
  return {
    disallowed: requests,
    disallowed_served: served,
    disallowed_rules: rules.map((rule) => `line ${rule.line}: ${rule.pattern} (${rule.requests})`).join('; '),
  };
}

function sectionRow({ path, listed, fetched, visits }: SectionReading): Row {
  return {
    row: 'section',
    path,
    listed,
    fetched_search: fetched.search,
    fetched_ai_search: fetched.aiSearch,
    fetched_ai_user: fetched.aiUser,
    visits,
  };
}

const PAGES_AT_ONCE = 5000;

/** In pieces, since the cells of a million rows at once would take hundreds of megabytes. */
function unreadPagesCsv({ unreadUrls }: SectionReading): string[] {
  return Array.from({ length: Math.ceil(unreadUrls.length / PAGES_AT_ONCE) }, (_, piece) => {
    const paths = unreadUrls.slice(piece * PAGES_AT_ONCE, (piece + 1) * PAGES_AT_ONCE);
    return toCsv(paths.map((path) => cellsOf({ row: 'unread-page', path })));
  });
}

/** Its requests and bytes are in the crawlers' rows already, so they have columns of their own. */
function trapRow({ path, urls, rules, requests, bytes, isClosed }: Trap): Row {
  return {
    row: 'trap',
    path,
    urls,
    rules: rules.join(' '),
    trap_requests: requests,
    trap_bytes: bytes,
    trap_closed: String(isClosed),
  };
}
