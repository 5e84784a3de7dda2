import { RobotsFile } from '../core/robots.ts';
import { assertRobotsFile, hasGroups } from '../edit/input-checks.ts';
import type { Crawler } from '../model/crawler.ts';
import type { DayActivity, LogReport, LogSummary, OperatorBalance, Referral, UnknownBot } from '../model/log-report.ts';
import { maskPath, type Publicity } from '../model/path-masking.ts';
import { CrawlerTally, DAY } from './crawler-tally.ts';
import { hashOf } from './hashes.ts';
import type { LogInput } from './input.ts';
import { ListedPages } from './listed-pages.ts';
import { maskBotName, maskHeader } from './mask-header.ts';
import { isVisitFromAi, Referrals, UNREFERRED } from './referrals.ts';
import { type LogOptions, LogScan, type ScanOptions } from './scan.ts';
import { timeText } from './scope.ts';
import { isCrawler } from './senders.ts';
import { SharedValues } from './shared-values.ts';
import { TopCounter } from './top-counter.ts';
import { findTraps } from './traps/find-traps.ts';
import { Landings } from './traps/sample.ts';
import { UrlSample } from './traps/url-sample.ts';
import type { Visit } from './visits.ts';

/** A request under a crawler's name: one in the registry, or among the options' `names`. */
export interface CrawlerRequest {
  token: string;
  /** With its real query, so show it through `maskQuery`. */
  path: string;
}

const BOTS_KEPT = 2000;
const BOTS_SHOWN = 20;
/** So many vendors with impostors alone, and none with a real crawler, means that the addresses are a proxy's. */
const OPERATORS_THAT_CANNOT_ALL_BE_FAKE = 3;

/** What each crawler did according to access logs, held against a robots.txt. Logs are streamed. */
export async function analyzeLogs(logs: LogInput | readonly LogInput[], options: LogOptions = {}): Promise<LogReport> {
  return reportOn(new LogScan([logs].flat(), options), options);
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
  return scan.run(({ path, sender, outcome }) => {
    if (isCrawler(sender) && outcome !== 'impostor' && path !== '') onRequest({ token: sender.token, path });
  });
}

export async function reportOn(scan: LogScan, { robots: input, urls, host }: LogOptions): Promise<LogReport> {
  const robots = input === undefined ? null : new RobotsFile(input);
  if (input !== undefined) assertRobotsFile(input);
  const listed = await ListedPages.of(urls ?? [], host);
  const talliesByCrawler = new Map<Crawler, CrawlerTally[]>();
  const unknown = new TopCounter(BOTS_KEPT);
  const referred = new Referrals();
  const shared = new SharedValues();
  const [sample, landings] = [new UrlSample(), new Landings()];

  function tallyOf(crawler: Crawler, outcome: Visit['outcome']): CrawlerTally {
    const own = talliesByCrawler.get(crawler) ?? [];
    for (const tally of own) if (tally.outcome === outcome) return tally;
    const tally = new CrawlerTally(crawler, outcome, robots);
    talliesByCrawler.set(crawler, [...own, tally]);
    return tally;
  }

  function addVisit(visit: Visit): void {
    const { sender } = visit;
    if (isCrawler(sender)) {
      const tally = tallyOf(sender, visit.outcome);
      tally.add(visit, listed.noteFetch(visit, sender));
      sample.add(visit, tally);
    } else if (visit.source === UNREFERRED) {
      // No header holds a line break.
      if (sender !== null) unknown.add(hashOf(sender), `${sender}\n${visit.userAgent}`);
      sample.add(visit, null);
    } else {
      if (isVisitFromAi(visit)) referred.add(visit, listed.noteVisit(visit));
      landings.add(visit);
    }
  }

  const summary = await scan.run(addVisit, (pairs) => shared.add(pairs));
  const publicity = (part: string): Publicity =>
    listed.holds(part) ? 'listed' : shared.has(part) ? 'shared' : 'unknown';
  const reveal = (path: string): string => maskPath(path, publicity);
  const tallies = [...talliesByCrawler.values()].flat();
  const hasProxyDoubt = isBehindProxy(tallies);
  for (const tally of tallies) if (hasProxyDoubt && tally.outcome === 'impostor') tally.outcome = 'likely-proxy';
  const genuine = tallies.filter(({ outcome }) => outcome !== 'impostor');
  const referrals = referred.summary(reveal);
  const crawlers = tallies
    .map((tally) => tally.activity(reveal))
    .sort((a, b) => b.requests - a.requests || byName(a.token, b.token));
  const now = Date.parse(summary.lastSeen ?? '');
  return {
    version: 1,
    judgedBy: input === undefined ? null : 'current-file',
    hasRules: input !== undefined && hasGroups(input),
    ...summary,
    ...findTraps({
      sample,
      hasProxyDoubt,
      landings,
      listed,
      crawlers,
      robots,
      now,
      publicity,
    }),
    crawlers,
    unknownBots: botsOf(unknown),
    days: daysOf(genuine),
    referrals,
    operators: balancesOf(genuine, referrals),
    sections: listed.sections(hasProxyDoubt),
  };
}

/** Names that differ only in what is masked count as one. */
function botsOf(counter: TopCounter): UnknownBot[] {
  const bots = new Map<string, UnknownBot>();
  for (const { text, count } of counter.top(BOTS_SHOWN * 5)) {
    const [given = '', header = ''] = text.split(/\n(.*)/s);
    const name = maskBotName(given, header);
    const bot = bots.get(name) ?? { name, requests: 0, userAgent: maskHeader(header) };
    bots.set(name, { ...bot, requests: bot.requests + count });
  }
  return [...bots.values()].sort((a, b) => b.requests - a.requests).slice(0, BOTS_SHOWN);
}

/** `localeCompare` would load its tables for each run of the command. */
function byName(a: string, b: string): number {
  return a === b ? 0 : a.toLowerCase() < b.toLowerCase() ? -1 : 1;
}

function isBehindProxy(tallies: readonly CrawlerTally[]): boolean {
  const failing = new Set(
    tallies.filter(({ outcome }) => outcome === 'impostor').map(({ crawler }) => crawler.operator),
  );
  return failing.size >= OPERATORS_THAT_CANNOT_ALL_BE_FAKE && !tallies.some(({ outcome }) => outcome === 'verified');
}

function daysOf(tallies: readonly CrawlerTally[]): DayActivity[] {
  const days = new Map<number, DayActivity['requests']>();
  for (const tally of tallies) {
    const { purpose } = tally.crawler;
    for (const [day, { count }] of tally.days) {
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
