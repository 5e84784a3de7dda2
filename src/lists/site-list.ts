import { parse as parseCsv } from 'csv-parse/browser/esm/sync';
import { listError } from '../messages/en/list-errors.ts';
import type { RobotsproofError } from '../messages/error.ts';
import { readSiteAddress, type SiteAddress, withoutLogin } from './site-address.ts';

export interface SiteList {
  /** In the list's order, repeats included. */
  addresses: SiteAddress[];
  /** One error for each row that should have an address and has none. */
  faults: RobotsproofError<'site-list-unreadable'>[];
}

interface Row {
  line: number;
  cells: string[];
  addresses: (SiteAddress | null)[];
}

/** What a column of sites is called, the surest first. */
const TITLES = [
  /^(?:(?:web ?)?sites?|urls?|domains?|hosts?(?:name)?|origins?|address(?:es)?|property)$/i,
  /site|url|domain|host|web|homepage/i,
];

const URL_WITH_MARK_IN_PATH = /^https?:\/\/[^\s/,;]+\/(?!\S*[,;]https?:)\S*[^\s,;]$/;

/** Reads sites as people list them: one on each line, or a spreadsheet's export, with or without a header. */
export function readSiteList(text: string): SiteList {
  const rows = rowsOf(text);
  const firstWithSite = rows.findIndex(({ addresses }) => addresses.some(Boolean));
  if (firstWithSite < 0)
    throw rows.length > 1 || hasDot(rows[0]) ? fault(rows.at(-1)) : listError('site-list-empty', {});
  // Titles and headers stand above the sites. A dot there is more likely a mistyped first site.
  const headerAt = rows.slice(0, firstWithSite).findLastIndex((row) => isHeader(row) || !hasDot(row));
  const body = rows.slice(headerAt + 1);
  const header = rows.slice(0, headerAt + 1).findLast(isHeader) ?? rows[headerAt];
  const column = header === undefined ? null : siteColumn(header, body);
  const list: SiteList = { addresses: [], faults: [] };
  for (const row of body) {
    const found = (column === null ? row.addresses : [row.addresses[column]]).flatMap((address) => address ?? []);
    for (const address of found) list.addresses.push(address);
    const isBlank = column !== null && header !== undefined && row.cells[column] === '' && !row.addresses.some(Boolean);
    if (found.length === 0 && !isBlank && row.cells.join() !== header?.cells.join()) list.faults.push(fault(row));
  }
  return list;
}

function rowsOf(text: string): Row[] {
  const rows: Row[] = [];
  try {
    parseCsv(
      text
        .replace(/^\uFEFF/, '')
        .replace(/\r\n?/g, '\n')
        .replace(/^[ \t]*#.*/gm, ''),
      {
        delimiter: [delimiterOf(text)],
        relax_column_count: true,
        relax_quotes: true,
        skip_empty_lines: true,
        on_record: (record: string[], { lines }) => {
          const cells = record.map(tidy);
          if (cells.some(Boolean)) rows.push({ line: lines, cells, addresses: cells.map(addressIn) });
          return null;
        },
      },
    );
  } catch {
    // With these options only a quote that is never closed can fail, and it lies after the last whole row.
    const line = (rows.at(-1)?.line ?? 0) + 1;
    throw fault({ line, cells: [text.split(/\r\n?|\n/)[line - 1] ?? ''] });
  }
  return rows;
}

/** The one that the first lines have most of, outside quotes. */
function delimiterOf(text: string): string {
  const start = text.slice(0, 10_000).replace(/"[^"]*"|^[ \t]*#.*|^[ \t]+|[ \t]+$/gm, '');
  const lines = start.split(/[\r\n]/).filter((line) => line !== '');
  const linesWith = (delimiter: string): string[] => lines.filter((line) => line.includes(delimiter));
  const likeliest = ['\t', ';', ','].reduce((best, next) =>
    linesWith(next).length > linesWith(best).length ? next : best,
  );
  // A table has it on every line. In a plain list it can stand inside a URL's path.
  const divided = linesWith(likeliest);
  const isInPaths = divided.length < lines.length && divided.every((line) => URL_WITH_MARK_IN_PATH.test(line));
  return isInPaths ? '\t' : likeliest;
}

function tidy(cell: string): string {
  return cell
    .trim()
    .replace(/\s#.*/s, '')
    .trim()
    .replace(/^"(.*)"$/s, '$1');
}

/** Search Console writes `sc-domain:` before a domain. */
function addressIn(cell: string): SiteAddress | null {
  return /\s/.test(cell) || !/[.:]|^localhost$/.test(cell) || /^\d+:\d+$/.test(cell)
    ? null
    : readSiteAddress(cell.replace(/^sc-domain:/, ''));
}

const hasDot = (row: Row | undefined): boolean => row?.cells.some((cell) => /\w\.\w/.test(cell)) ?? false;

function isHeader({ cells }: Row): boolean {
  return cells.some((cell) => !cell.includes('.') && TITLES.some((title) => title.test(cell)));
}

/** By its title, since a column of names can hold "Booking.com". Else the one with the most addresses. */
function siteColumn({ cells }: Row, body: readonly Row[]): number {
  const counts: number[] = [];
  for (const { addresses } of body) {
    for (const [column, address] of addresses.entries())
      counts[column] = (counts[column] ?? 0) + Number(address !== null);
  }
  const filled = [...counts.keys()]
    .filter((column) => counts[column])
    .sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  const titled = TITLES.flatMap((title) => filled.filter((column) => title.test(cells[column] ?? '')));
  return titled[0] ?? filled[0] ?? 0;
}

function fault(row: Pick<Row, 'line' | 'cells'> | undefined): RobotsproofError<'site-list-unreadable'> {
  const text = (row?.cells ?? []).map(withoutLogin).join(', ');
  return listError('site-list-unreadable', { line: row?.line ?? 1, text });
}
