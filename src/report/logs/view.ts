import { findCrawler } from '../../crawlers/registry.ts';
import { mayIgnoreRobots } from '../../crawlers/roles.ts';
import { crawlerWords } from '../../messages/en/crawlers.ts';
import { amount, logWords } from '../../messages/en/logs.ts';
import { shorten, visible } from '../../messages/quote.ts';
import type { CrawlerActivity, LogReport, LogSummary, PathCounts, Statuses } from '../../model/log-report.ts';

/** What the text and the HTML report both say. All text from logs has been through `visible`. */
export interface LogView {
  summary: string[];
  /** How to read the figures, and what was left out of them. */
  notes: string[];
  overview: Grid;
  details: { heading: string; facts: Fact[] }[];
  unknownBots: Grid;
}

export interface Grid {
  head: string[];
  rows: string[][];
  /** The columns that hold numbers. */
  numeric: number[];
}

export interface Fact {
  label: string;
  lines: string[];
  needsAttention: boolean;
}

const ITEMS_SHOWN = 5;
const BYTE_UNITS = ['B', 'kB', 'MB', 'GB', 'TB'];

const shown = (text: string): string => visible(shorten(text, 100));
const minuteOf = (time: string): string => time.slice(0, 16).replace('T', ' ');

function bytesText(bytes: number): string {
  const power = Math.min(BYTE_UNITS.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${(bytes / 1000 ** power).toFixed(power === 0 ? 0 : 1)} ${BYTE_UNITS[power]}`;
}

function statusesText(statuses: Statuses): string {
  return Object.entries(statuses)
    .map(([status, requests]) => `${status} (${amount(requests)})`)
    .join(', ');
}

function summaryOf({ requests, logs, firstSeen, lastSeen, crawlers }: LogReport): string[] {
  if (firstSeen === null || lastSeen === null) return [logWords.nothingInScope];
  const sum = (rows: CrawlerActivity[], pick: (row: CrawlerActivity) => { requests: number }): number =>
    rows.reduce((total, row) => total + pick(row).requests, 0);
  const real = crawlers.filter(({ identity }) => identity !== 'impostor');
  const [named, all] = [sum(real, (row) => row), sum(crawlers, (row) => row)];
  const [disallowed, refused] = [sum(real, (row) => row.disallowed), sum(real, (row) => row.refused)];
  const names = logs.map(({ name }) => name);
  return [
    logWords.scope(requests, names, `${minuteOf(firstSeen)} to ${minuteOf(lastSeen)}`),
    named === 0 ? logWords.noCrawlers : logWords.totals(named, disallowed, refused),
    ...(all > named ? [logWords.impostors(all - named)] : []),
  ];
}

export function logNotes(report: LogReport, source: string): string[] {
  const { since, verification } = report;
  return [
    since === null ? `${logWords.judged(source)} ${logWords.sinceHint}` : logWords.judged(source),
    !report.hasRules && logWords.noRules,
    verification === null && logWords.claimed,
    report.crawlers.some(({ identity }) => identity === 'impostor') && logWords.impostorMeaning,
    ...scanNotes(report),
  ].filter((note) => note !== false);
}

/** What could not be read, and what was left out. */
export function scanNotes({ since, host, hosts, leftOut, verification, unreadable }: LogSummary): string[] {
  const { first } = unreadable;
  return [
    ...(verification?.failedSources ?? []).map((failed) => logWords.failedSource(failed.source, failed.detail)),
    host === null && hosts.length > 1 && logWords.severalHosts(hosts),
    since !== null && logWords.beforeSince(leftOut.beforeSince, minuteOf(since)),
    host !== null && leftOut.otherHosts > 0 && logWords.otherHosts(leftOut.otherHosts, host),
    leftOut.auditProbes > 0 && logWords.auditProbes(leftOut.auditProbes),
    first !== null && logWords.unreadable(unreadable.lines, first.log, first.line, first.text),
  ].filter((note) => note !== false);
}

function pathLines({ paths, exact }: PathCounts): string[] {
  const frequent = paths.filter(({ requests }) => exact || requests > 1).slice(0, ITEMS_SHOWN);
  const lines = frequent.map(({ path, requests }) => `${amount(requests)} × ${shown(path)}`);
  return exact ? lines : [...lines, lines.length === 0 ? logWords.noFrequentPath : logWords.lowerBounds];
}

function disallowedLines({ token, identity, disallowed }: CrawlerActivity): string[] {
  const { requests, served, rules } = disallowed;
  if (requests === 0) return [];
  const crawler = findCrawler(token);
  const mayIgnore = crawler !== undefined && identity !== 'impostor' && mayIgnoreRobots(crawler);
  return [
    logWords.disallowed(requests, served),
    ...rules
      .slice(0, ITEMS_SHOWN)
      .map((rule) =>
        logWords.brokenRule(rule.requests, rule.line, shown(rule.pattern), shown(rule.example), rule.assumed),
      ),
    ...(rules.length > ITEMS_SHOWN ? [logWords.moreRules(rules.length - ITEMS_SHOWN)] : []),
    ...(mayIgnore && served > 0 ? [logWords.mayIgnore] : []),
  ];
}

function robotsLines({ statuses, lastStatus, lastSeen }: CrawlerActivity['robotsTxt']): string[] {
  if (lastStatus === null || lastSeen === null) return [logWords.robotsNotAsked];
  const answered = logWords.robotsAnswered(statusesText(statuses), minuteOf(lastSeen), lastStatus);
  // nginx logs 444 and 499 where no answer was sent at all.
  if (lastStatus >= 500 || [429, 444, 499].includes(lastStatus)) return [answered, logWords.robotsUnreachable];
  return lastStatus >= 400 ? [answered, logWords.robotsMissing] : [answered];
}

function factsOf(crawler: CrawlerActivity): Fact[] {
  const { doubt, refused, identity } = crawler;
  const robots = robotsLines(crawler.robotsTxt);
  const refusals = [logWords.refused(refused.requests, statusesText(refused.statuses)), ...pathLines(refused)];
  const facts: [string, string[], boolean?][] = [
    ['Unverified', doubt === null ? [] : [logWords.doubts[doubt]]],
    ['Seen', [`${minuteOf(crawler.firstSeen)} to ${minuteOf(crawler.lastSeen)}`]],
    ['Statuses', [statusesText(crawler.statuses)]],
    ['robots.txt', robots, robots.length > 1],
    ['Disallowed', disallowedLines(crawler), true],
    ['Refused', refused.requests === 0 ? [] : refusals, true],
    ['Top paths', pathLines(crawler.top)],
  ];
  return facts
    .filter(([, lines]) => lines.length > 0)
    .map(([label, lines, isAmiss = false]) => ({ label, lines, needsAttention: isAmiss && identity !== 'impostor' }));
}

/** `source` names the robots.txt that the logs were held against. */
export function logView(report: LogReport, source: string): LogView {
  return {
    summary: summaryOf(report),
    notes: logNotes(report, source),
    overview: {
      head: ['Crawler', 'Identity', 'Purpose', 'Requests', 'Bytes', 'Disallowed', 'Refused'],
      numeric: [3, 4, 5, 6],
      rows: report.crawlers.map(({ token, identity, purpose, requests, bytes, disallowed, refused }) => [
        token,
        identity,
        crawlerWords.purposes[purpose].name,
        amount(requests),
        bytesText(bytes),
        amount(disallowed.requests),
        amount(refused.requests),
      ]),
    },
    details: report.crawlers.map((crawler) => ({
      heading: `${crawler.token} (${crawler.operator}), ${crawler.identity}`,
      facts: factsOf(crawler),
    })),
    unknownBots: {
      head: ['Name', 'Requests', 'Header'],
      numeric: [1],
      rows: report.unknownBots.map(({ name, requests, userAgent }) => [
        visible(shorten(name, 30)),
        amount(requests),
        visible(shorten(userAgent, 66)),
      ]),
    },
  };
}
