import { RobotsFile } from '../core/robots.ts';
import type { RobotsInput } from '../core/source.ts';
import { assertRobotsFile, hasGroups } from '../edit/input-checks.ts';
import type { Crawler } from '../model/crawler.ts';
import type {
  CrawlerActivity,
  DayActivity,
  LogReport,
  LogSummary,
  OperatorBalance,
  Referral,
} from '../model/log-report.ts';
import { CrawlerTally, DAY } from './crawler-tally.ts';
import { pathOf } from './formats/request.ts';
import type { LogInput } from './input.ts';
import { Referrals } from './referrals.ts';
import { type LogOptions, LogScan, type ScanOptions, type Visit } from './scan.ts';
import { timeText } from './scope.ts';
import { TopCounter } from './top-counter.ts';

/** A request under a crawler's name: one in the registry, or among the options' `names`. */
export interface CrawlerRequest {
  token: string;
  /** With its real query, so show it through `maskQuery`. */
  path: string;
}

interface Row {
  outcome: Visit['outcome'];
  tally: CrawlerTally;
}

const BOTS_KEPT = 2000;
const BOTS_SHOWN = 20;
/** So many vendors with impostors alone, and none with a real crawler, means that the addresses are a proxy's. */
const OPERATORS_THAT_CANNOT_ALL_BE_FAKE = 3;

/** What each crawler did according to access logs, held against a robots.txt. Logs are streamed. */
export async function analyzeLogs(logs: LogInput | readonly LogInput[], options: LogOptions = {}): Promise<LogReport> {
  return reportOn(new LogScan([logs].flat(), options), options.robots);
}

/** Streams logs, and hands over each request of a crawler. */
export async function crawlerRequests(
  logs: LogInput | readonly LogInput[],
  options: ScanOptions,
  onRequest: (request: CrawlerRequest) => void,
): Promise<LogSummary> {
  return requestsIn(new LogScan([logs].flat(), options), onRequest);
}

export function requestsIn(scan: LogScan, onRequest: (request: CrawlerRequest) => void): Promise<LogSummary> {
  return scan.run(({ request, sender, outcome }) => {
    if (typeof sender === 'string' || outcome === 'impostor') return;
    const path = pathOf(request);
    if (path !== null) onRequest({ token: sender.token, path });
  });
}

export async function reportOn(scan: LogScan, input: RobotsInput | undefined): Promise<LogReport> {
  const robots = input === undefined ? null : new RobotsFile(input);
  if (input !== undefined) assertRobotsFile(input);
  const rowsByCrawler = new Map<Crawler, Row[]>();
  const unknown = new TopCounter(BOTS_KEPT);
  const referred = new Referrals();

  function addVisit({ request, sender, outcome }: Visit): void {
    if (typeof sender === 'string') {
      unknown.add(sender, request.userAgent);
      return;
    }
    const own = rowsByCrawler.get(sender) ?? [];
    let row = own.find((candidate) => candidate.outcome === outcome);
    if (row === undefined) {
      row = { outcome, tally: new CrawlerTally(sender, robots) };
      rowsByCrawler.set(sender, [...own, row]);
    }
    row.tally.add(request);
  }

  const summary = await scan.run(addVisit, (request) => referred.add(request));
  const rows = withProxyDoubt([...rowsByCrawler.values()].flat());
  const genuine = rows.filter(({ outcome }) => outcome !== 'impostor').map(({ tally }) => tally);
  const referrals = referred.summary();
  return {
    version: 1,
    judgedBy: input === undefined ? null : 'current-file',
    hasRules: input !== undefined && hasGroups(input),
    ...summary,
    crawlers: rows
      .map(({ outcome, tally }) => tally.activity(identityOf(outcome)))
      .sort((a, b) => b.requests - a.requests || byName(a.token, b.token)),
    unknownBots: unknown
      .top(BOTS_SHOWN)
      .map(({ key, count, example }) => ({ name: key, requests: count, userAgent: maskHeader(example) })),
    days: daysOf(genuine),
    referrals,
    operators: balancesOf(genuine, referrals),
    traps: [],
    suspects: [],
    sections: [],
  };
}

/** A program may put its user's key or address in its header. */
function maskHeader(header: string): string {
  return header.replace(/=[^\s;&)]+/g, '=…').replace(/(?<![\w.%+-])[\w.%+-]+@(?=[\w-]+\.[a-z])/gi, '…@');
}

/** `localeCompare` would load its tables for each run of the command. */
function byName(a: string, b: string): number {
  return a === b ? 0 : a.toLowerCase() < b.toLowerCase() ? -1 : 1;
}

function withProxyDoubt(rows: Row[]): Row[] {
  const failing = new Set(
    rows.filter(({ outcome }) => outcome === 'impostor').map(({ tally }) => tally.crawler.operator),
  );
  if (failing.size < OPERATORS_THAT_CANNOT_ALL_BE_FAKE || rows.some(({ outcome }) => outcome === 'verified'))
    return rows;
  return rows.map((row) => (row.outcome === 'impostor' ? { ...row, outcome: 'likely-proxy' } : row));
}

function identityOf(outcome: Row['outcome']): Pick<CrawlerActivity, 'identity' | 'doubt'> {
  return outcome === 'claimed' || outcome === 'verified' || outcome === 'impostor'
    ? { identity: outcome, doubt: null }
    : { identity: 'unverified', doubt: outcome };
}

function daysOf(tallies: readonly CrawlerTally[]): DayActivity[] {
  const days = new Map<number, DayActivity['requests']>();
  for (const tally of tallies) {
    const { purpose } = tally.crawler;
    for (const [day, count] of tally.days) {
      const requests = days.get(day) ?? {};
      days.set(day, { ...requests, [purpose]: (requests[purpose] ?? 0) + count });
    }
  }
  return [...days]
    .sort(([a], [b]) => a - b)
    .map(([day, requests]) => ({ day: timeText(day * DAY).slice(0, 10), requests }));
}

/** A search engine's crawler is left out, since the visits that search sends are not counted either. */
function balancesOf(tallies: readonly CrawlerTally[], referrals: readonly Referral[]): OperatorBalance[] {
  const forAi = tallies.filter(({ crawler }) => crawler.purpose.startsWith('ai-'));
  const operators = new Set([
    ...forAi.map(({ crawler }) => crawler.operator),
    ...referrals.map(({ operator }) => operator),
  ]);
  const balances = [...operators].map((operator) => {
    const own = forAi.filter(({ crawler }) => crawler.operator === operator);
    const pages = own.reduce((sum, tally) => sum + tally.pagesServed, 0);
    const visits = referrals.find((referral) => referral.operator === operator)?.visits ?? 0;
    return { operator, pages, visits, pagesPerVisit: visits === 0 ? null : pages / visits };
  });
  return balances.sort((a, b) => b.pages - a.pages || b.visits - a.visits || byName(a.operator, b.operator));
}
