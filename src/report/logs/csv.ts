import type { CrawlerActivity, LogReport, Statuses } from '../../model/log-report.ts';
import { type CsvCell, toCsv } from '../csv.ts';

const statusList = (statuses: Statuses): string =>
  Object.entries(statuses)
    .map(([status, requests]) => `${status}=${requests}`)
    .join(' ');

const COLUMNS: Record<string, (crawler: CrawlerActivity) => CsvCell> = {
  crawler: ({ token }) => token,
  operator: ({ operator }) => operator,
  purpose: ({ purpose }) => purpose,
  identity: ({ identity }) => identity,
  doubt: ({ doubt }) => doubt,
  requests: ({ requests }) => requests,
  bytes: ({ bytes }) => bytes,
  statuses: ({ statuses }) => statusList(statuses),
  first_seen: ({ firstSeen }) => firstSeen,
  last_seen: ({ lastSeen }) => lastSeen,
  top_paths: ({ top }) => top.paths.map(({ path }) => path).join(' '),
  disallowed: ({ disallowed }) => disallowed.requests,
  disallowed_served: ({ disallowed }) => disallowed.served,
  disallowed_rules: ({ disallowed }) =>
    disallowed.rules.map(({ line, pattern, requests }) => `line ${line}: ${pattern} (${requests})`).join('; '),
  refused: ({ refused }) => refused.requests,
  robots_txt_statuses: ({ robotsTxt }) => statusList(robotsTxt.statuses),
};

/** One row for each crawler, and then one for each frequent bot that the registry lacks. */
export function logCsv({ crawlers, unknownBots, judgedBy }: LogReport): string {
  const names = Object.keys(COLUMNS);
  const unknownRows = unknownBots.map(({ name, requests }) => {
    const cells: Record<string, CsvCell> = { crawler: name, purpose: 'unregistered', identity: 'claimed', requests };
    return names.map((column) => cells[column] ?? null);
  });
  // With no rules to judge by, a zero would say too much.
  const isKnown = (column: string): boolean => judgedBy !== null || !column.startsWith('disallowed');
  const rows = crawlers.map((row) =>
    Object.entries(COLUMNS).map(([column, cell]) => (isKnown(column) ? cell(row) : null)),
  );
  return toCsv([names, ...rows, ...unknownRows]);
}
