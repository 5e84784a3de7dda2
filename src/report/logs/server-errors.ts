import { groupBy } from '../../core/collections.ts';
import { mainFirst } from '../../crawlers/roles.ts';
import type { CrawlerActivity, LogReport } from '../../model/log-report.ts';
import { genuine, type LogWording, sum } from './wording.ts';

/** Every server fails now and then. It is a problem from this many requests, and this share of a crawler's. */
const LEAST_FAILED = 3;
const LEAST_SHARE = 0.05;
const CRAWLERS_SHOWN = 3;

/** Verification gives one crawler several rows. */
type Rows = readonly CrawlerActivity[];

const requestsOf = (rows: Rows): number => sum(rows, ({ requests }) => requests);
const failedOf = (rows: Rows): number => sum(rows, ({ failed }) => failed.requests);
const failsOften = (rows: Rows): boolean => failedOf(rows) >= Math.max(LEAST_FAILED, requestsOf(rows) * LEAST_SHARE);

function robotsFailedLast(rows: Rows): boolean {
  const timeOf = ({ robotsTxt }: CrawlerActivity): number => Date.parse(robotsTxt.lastSeen ?? '') || 0;
  const [latest] = rows.toSorted((a, b) => timeOf(b) - timeOf(a));
  return (latest?.robotsTxt.lastStatus ?? 0) >= 500;
}

/** Sentences on the server's own errors (5xx), where those cost the site something. */
export function serverErrorsOf({ crawlers }: LogReport, { words }: LogWording): string[] {
  const byToken = groupBy(genuine(crawlers), ({ token }) => token);
  const rowsOf = (token: string): Rows => byToken.get(token) ?? [];
  const tokens = mainFirst([...byToken.keys()]);
  const failing = tokens.filter((token) => failsOften(rowsOf(token)));
  const withoutRobots = tokens.filter((token) => robotsFailedLast(rowsOf(token)));
  const describe = (token: string): string => {
    const rows = rowsOf(token);
    const statuses = new Set(rows.flatMap(({ failed }) => Object.keys(failed.statuses)));
    return words.failing(token, failedOf(rows), requestsOf(rows), [...statuses].sort());
  };
  return [
    ...failing.slice(0, CRAWLERS_SHOWN).map(describe),
    ...(failing.length > CRAWLERS_SHOWN ? [words.alsoFailing(failing.slice(CRAWLERS_SHOWN))] : []),
    ...(failing.length > 0 ? [words.failingCost] : []),
    ...(withoutRobots.length > 0 ? [words.robotsFailing(withoutRobots)] : []),
  ];
}
