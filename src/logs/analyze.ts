import { RobotsFile } from '../core/robots.ts';
import type { RobotsInput } from '../core/source.ts';
import { assertRobotsFile, hasGroups } from '../edit/input-checks.ts';
import type { Crawler } from '../model/crawler.ts';
import type { CrawlerActivity, DayActivity, LogReport } from '../model/log-report.ts';
import { CrawlerTally, DAY } from './crawler-tally.ts';
import type { LogInput } from './lines.ts';
import { LogScan, type ScanOptions, type Visit } from './scan.ts';
import { timeText } from './scope.ts';
import { TopCounter } from './top-counter.ts';

export interface LogOptions extends ScanOptions {
  /** The content of the robots.txt to judge by. */
  robots: RobotsInput;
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
export async function analyzeLogs(logs: LogInput | readonly LogInput[], options: LogOptions): Promise<LogReport> {
  return reportOn(new LogScan([logs].flat(), options), options.robots);
}

export async function reportOn(scan: LogScan, input: RobotsInput): Promise<LogReport> {
  const robots = new RobotsFile(input);
  assertRobotsFile(input);
  const rowsByCrawler = new Map<Crawler, Row[]>();
  const unknown = new TopCounter(BOTS_KEPT);

  const summary = await scan.run(({ request, sender: crawler, outcome }) => {
    if (typeof crawler === 'string') return unknown.add(crawler, request.userAgent);
    const own = rowsByCrawler.get(crawler) ?? [];
    let row = own.find((candidate) => candidate.outcome === outcome);
    if (row === undefined) {
      row = { outcome, tally: new CrawlerTally(crawler, robots) };
      rowsByCrawler.set(crawler, [...own, row]);
    }
    row.tally.add(request);
  });

  const rows = withProxyDoubt([...rowsByCrawler.values()].flat());
  return {
    version: 1,
    judgedBy: 'current-file',
    hasRules: hasGroups(input),
    ...summary,
    crawlers: rows
      .map(({ outcome, tally }) => tally.activity(identityOf(outcome)))
      .sort((a, b) => b.requests - a.requests || a.token.localeCompare(b.token, 'en')),
    unknownBots: unknown
      .top(BOTS_SHOWN)
      .map(({ key, count, example }) => ({ name: key, requests: count, userAgent: example })),
    days: daysOf(rows),
  };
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

function daysOf(rows: readonly Row[]): DayActivity[] {
  const days = new Map<number, DayActivity['requests']>();
  for (const { tally } of rows.filter(({ outcome }) => outcome !== 'impostor')) {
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
