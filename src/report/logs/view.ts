import { findCrawler } from '../../crawlers/registry.ts';
import { mayIgnoreRobots } from '../../crawlers/roles.ts';
import { shorten, visible } from '../../messages/quote.ts';
import type { CrawlerActivity, LogReport, Referral } from '../../model/log-report.ts';
import { chartOf, type DayChart } from './chart.ts';
import { logNotes, summaryOf } from './notes.ts';
import { type ReadingView, readingOf } from './sections-view.ts';
import { serverErrorsOf } from './server-errors.ts';
import { withAllFields } from './stored.ts';
import { partialList, suspectsOf, type TrapsView, trapsOf } from './traps-view.ts';
import { ITEMS_SHOWN, type LogCatalog, type LogTable, LogWording, minuteOf, shown } from './wording.ts';

/** What every rendering of a log report says. All text from logs has been through `visible`. */
export interface LogView {
  /** Null where the logs have none. */
  traps: TrapsView | null;
  summary: string[];
  /** The end of the summary: the server's own errors, where they cost the site something. */
  serverErrors: string[];
  /** How to read the figures, and what was left out of them. */
  notes: string[];
  /** Null where no crawler came. */
  chart: DayChart | null;
  overview: LogTable;
  /** Null without a list of pages. */
  reading: ReadingView | null;
  /** Families of URLs for which no rule is proposed. */
  suspects: string[];
  balance: LogTable;
  referrals: LogSection[];
  details: LogSection[];
  unknownBots: LogTable;
}

export interface LogSection {
  heading: string;
  facts: { label: string; lines: string[]; needsAttention: boolean }[];
}

/** `source` names the robots.txt that the logs were held against. */
export function logView(given: LogReport, source?: string, catalog?: LogCatalog): LogView {
  const report = withAllFields(given);
  const wording = new LogWording(catalog);
  return {
    traps: trapsOf(report, wording),
    summary: summaryOf(report, wording),
    serverErrors: serverErrorsOf(report, wording),
    notes: [
      ...logNotes(report, source, catalog),
      ...(report.traps.some(({ isClosed }) => !isClosed) ? [] : partialList(report, wording)),
    ],
    chart: report.days.length === 0 ? null : chartOf(report.days, wording),
    overview: overviewOf(report, wording),
    reading: readingOf(report, wording),
    suspects: suspectsOf(report, wording),
    balance: balanceOf(report, wording),
    referrals: report.referrals.map((referral) => referralSection(referral, wording)),
    details: report.crawlers.map((crawler) => crawlerSection(crawler, report.judgedBy !== null, wording)),
    unknownBots: unknownBotsOf(report, wording),
  };
}

function overviewOf({ crawlers, judgedBy }: LogReport, wording: LogWording): LogTable {
  const { labels, identities } = wording.words;
  const ifJudged = (cell: string): string[] => (judgedBy === null ? [] : [cell]);
  return {
    head: [
      labels.crawler,
      labels.identity,
      labels.purpose,
      labels.requests,
      labels.bytes,
      ...ifJudged(labels.disallowed),
      labels.refused,
    ],
    numeric: [3, 4, 5, 6],
    rows: crawlers.map(({ token, identity, purpose, requests, bytes, disallowed, refused }) => [
      visible(token),
      identities[identity],
      wording.purpose(purpose),
      wording.amount(requests),
      wording.bytes(bytes),
      ...ifJudged(wording.amount(disallowed.requests)),
      wording.amount(refused.requests),
    ]),
  };
}

function balanceOf({ operators }: LogReport, wording: LogWording): LogTable {
  const { labels, noVisit } = wording.words;
  return {
    head: [labels.operator, labels.pages, labels.visits, labels.pagesPerVisit],
    numeric: [1, 2, 3],
    rows: operators.map(({ operator, pages, visits, pagesPerVisit }) => [
      operator,
      wording.amount(pages),
      wording.amount(visits),
      pagesPerVisit === null ? noVisit : wording.amount(pagesPerVisit),
    ]),
  };
}

function unknownBotsOf({ unknownBots }: LogReport, wording: LogWording): LogTable {
  const { labels } = wording.words;
  return {
    head: [labels.name, labels.requests, labels.header],
    numeric: [1],
    rows: unknownBots.map(({ name, requests, userAgent }) => [
      visible(shorten(name, 30)),
      wording.amount(requests),
      visible(shorten(userAgent, 66)),
    ]),
  };
}

function referralSection({ source, visits, top }: Referral, wording: LogWording): LogSection {
  const { labels, referralsFrom } = wording.words;
  const landing = { label: labels.landing, lines: wording.paths(top), needsAttention: false };
  return { heading: referralsFrom(source, visits), facts: [landing] };
}

function crawlerSection(crawler: CrawlerActivity, isJudged: boolean, wording: LogWording): LogSection {
  const { doubt, refused, failed, identity } = crawler;
  const { words } = wording;
  const { labels } = words;
  const robots = robotsLines(crawler.robotsTxt, wording);
  const refusals = [
    words.refused(refused.requests, wording.statuses(refused.statuses), isJudged),
    ...wording.paths(refused),
  ];
  const failures = words.refused(failed.requests, wording.statuses(failed.statuses), isJudged);
  const facts: [string, string[], boolean?][] = [
    [labels.unverified, doubt === null ? [] : [words.doubts[doubt]]],
    [labels.seen, [wording.period(crawler.firstSeen, crawler.lastSeen)]],
    [labels.statuses, [wording.statuses(crawler.statuses)]],
    ['robots.txt', robots, robots.length > 1],
    [labels.disallowed, disallowedLines(crawler, wording), true],
    [labels.refused, refused.requests === 0 ? [] : refusals, isJudged],
    [labels.failed, failed.requests === 0 ? [] : [failures], true],
    [labels.topPaths, wording.paths(crawler.top)],
  ];
  return {
    heading: `${visible(crawler.token)} (${crawler.operator}), ${words.identities[identity]}`,
    facts: facts
      .filter(([, lines]) => lines.length > 0)
      .map(([label, lines, isAmiss = false]) => ({ label, lines, needsAttention: isAmiss && identity !== 'impostor' })),
  };
}

function disallowedLines({ token, identity, disallowed }: CrawlerActivity, wording: LogWording): string[] {
  const { requests, served, rules } = disallowed;
  if (requests === 0) return [];
  const { words } = wording;
  const crawler = findCrawler(token);
  const mayIgnore = crawler !== undefined && identity !== 'impostor' && mayIgnoreRobots(crawler);
  return [
    words.disallowed(requests, served),
    ...rules
      .slice(0, ITEMS_SHOWN)
      .map((rule) =>
        words.brokenRule(rule.requests, rule.line, shown(rule.pattern), shown(rule.example), rule.assumed),
      ),
    ...(rules.length > ITEMS_SHOWN ? [words.moreRules(rules.length - ITEMS_SHOWN)] : []),
    ...(mayIgnore && served > 0 ? [wording.hinted(words.mayIgnore, 'mayIgnore')] : []),
  ];
}

function robotsLines({ statuses, lastStatus, lastSeen }: CrawlerActivity['robotsTxt'], wording: LogWording): string[] {
  const { words } = wording;
  if (lastStatus === null || lastSeen === null) return [words.robotsNotAsked];
  const answered = words.robotsAnswered(wording.statuses(statuses), minuteOf(lastSeen), lastStatus);
  // nginx logs 444 and 499 where no answer was sent at all.
  if (lastStatus >= 500 || [429, 444, 499].includes(lastStatus)) return [answered, words.robotsUnreachable];
  return lastStatus >= 400 ? [answered, words.robotsMissing] : [answered];
}
