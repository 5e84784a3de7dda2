import { groupBy } from '../../core/collections.ts';
import type { SomeFiles } from '../../messages/en/logs.ts';
import type { CrawlerActivity, LogReport, LogSummary } from '../../model/log-report.ts';
import { genuine, ITEMS_SHOWN, type LogCatalog, LogWording, minuteOf, sum } from './wording.ts';

const REPEATS_SHOWN = 3;

const isSaid = (sentence: string | false): sentence is string => sentence !== false;

export function summaryOf(report: LogReport, wording: LogWording): string[] {
  const { requests, logs, firstSeen, lastSeen, crawlers } = report;
  const { words } = wording;
  if (firstSeen === null || lastSeen === null) return [words.nothingInScope];
  const real = genuine(crawlers);
  const requestsOf = (row: CrawlerActivity): number => row.requests;
  const [named, all] = [sum(real, requestsOf), sum(crawlers, requestsOf)];
  const disallowed = sum(real, (row) => row.disallowed.requests);
  const refused = sum(real, (row) => row.refused.requests);
  const visits = sum(report.referrals, (referral) => referral.visits);
  const totals =
    report.judgedBy === null ? words.totalsWithoutRules(named, refused) : words.totals(named, disallowed, refused);
  const names = logs.map(({ name }) => name);
  return [
    words.scope(requests, names, wording.period(firstSeen, lastSeen)),
    named === 0 ? words.noCrawlers : totals,
    all > named && words.impostors(all - named),
    visits > 0 && words.referred(visits),
  ].filter(isSaid);
}

/** How to read a report's figures, and what was left out of them. `source` names the robots.txt. */
export function logNotes(report: LogReport, source = 'robots.txt', catalog?: LogCatalog): string[] {
  const wording = new LogWording(catalog);
  const { words } = wording;
  const judged = report.since === null ? wording.hinted(words.judged(source), 'judged') : words.judged(source);
  return [
    report.judgedBy === null ? wording.hinted(words.notJudged, 'notJudged') : judged,
    report.judgedBy !== null && !report.hasRules && words.noRules,
    report.verification === null && wording.hinted(words.claimed, 'claimed'),
    report.crawlers.some(({ identity }) => identity === 'impostor') && words.impostorMeaning,
    ...scanNotes(report, catalog),
  ].filter(isSaid);
}

/** What could not be read, and what was left out. */
export function scanNotes(summary: LogSummary, catalog?: LogCatalog): string[] {
  const { since, host, hosts, leftOut, verification } = summary;
  const wording = new LogWording(catalog);
  const { words } = wording;
  return [
    ...(verification?.failedSources ?? []).map((failed) => words.failedSource(failed.source, failed.detail)),
    host === null && hosts.length > 1 && wording.hinted(words.severalHosts(hosts), 'severalHosts'),
    since !== null && words.beforeSince(leftOut.beforeSince, minuteOf(since)),
    host !== null && leftOut.otherHosts > 0 && words.otherHosts(leftOut.otherHosts, host),
    leftOut.auditProbes > 0 && words.auditProbes(leftOut.auditProbes),
    ...readingNotes(summary, wording),
  ].filter(isSaid);
}

function someOf(files: readonly { name: string }[]): SomeFiles {
  return { first: files.slice(0, ITEMS_SHOWN).map(({ name }) => name), total: files.length };
}

function readingNotes({ logs, skipped = [], unreadable }: LogSummary, { words }: LogWording): (string | false)[] {
  const { first } = unreadable;
  const otherLines = sum(logs, (log) => log.otherLines);
  const [wordiest] = logs.toSorted((a, b) => b.otherLines - a.otherLines);
  const nameless = logs.find(({ requests, hasUserAgents }) => requests > 0 && !hasUserAgents);
  const skippedByReason = [...groupBy(skipped, ({ reason }) => reason)];
  const cutShort = logs.filter(({ isCutShort }) => isCutShort);
  const repeating = logs.flatMap(({ name, repeats }) => (repeats === undefined ? [] : { name, repeats }));
  return [
    otherLines > 0 && words.otherLines(otherLines, wordiest?.name ?? ''),
    ...skippedByReason.map(([reason, files]) => words.skipped[reason](someOf(files))),
    cutShort.length > 0 && words.cutShort(someOf(cutShort)),
    ...repeating.slice(0, REPEATS_SHOWN).map(({ name, repeats }) => words.repeats(name, repeats)),
    repeating.length > REPEATS_SHOWN && words.moreRepeats(someOf(repeating.slice(REPEATS_SHOWN))),
    nameless !== undefined && words.withoutUserAgents(nameless.name),
    first !== null && words.unreadable(unreadable.lines, first.log, first.line, first.text),
  ];
}
