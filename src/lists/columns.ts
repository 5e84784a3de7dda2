import { listError } from '../messages/en/list-errors.ts';
import type { ListColumn } from '../model/list.ts';
import { type Row, tidy } from './rows.ts';

export interface ColumnClues {
  isAddress(cell: string): boolean;
  /** What the column of addresses is called, the surest first. They are held against `plainTitle`. */
  titles: readonly RegExp[];
}

/** A header lies no further down than this many rows. */
const HEADER_ROWS = 20;
/** What exports call their other columns, in English, Norwegian, Danish and Swedish. */
const OTHER_TITLE =
  /^(?:title|name|type|status|source|destination|target|from|to|referr?er|client|customer|company|notes?|tittel|titel|navn|namn|kunde?|klient|firma|kilde|fra|til)$/;
const NUMBER = /^[-+]?\d[\d\s.,]*%?$/;

/** In lower case, with a space between its words. */
export function plainTitle(cell: string): string {
  return tidy(cell)
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .replace(/ ?[:*]$/, '');
}

/**
 * The row of column titles, if there is one. A row is never taken for it only because it stands first and has no
 * address: that may as well be a mistyped one.
 */
export function findHeader(rows: readonly Row[], clues: ColumnClues, wanted: string | undefined): Row | null {
  const isListed = ({ cells }: Row): boolean => cells.some(clues.isAddress);
  const hasTitles = (row: Row): boolean => isTitled(row, clues, wanted);
  const titled = rows.slice(0, HEADER_ROWS).findIndex(hasTitles);
  const start = rows.findIndex((row, index) => index > titled && isListed(row));
  const above = start < 0 ? rows.slice(0, titled + 1) : rows.slice(0, start);
  return above.findLast(hasTitles) ?? above.findLast((row) => standsOut(row, rows[start], clues)) ?? null;
}

/** Whether a row has no address, but a title that we know for a column of them, or that the user has named. */
export function isTitled({ cells }: Row, { isAddress, titles }: ColumnClues, wanted?: string): boolean {
  const isKnown = (title: string): boolean =>
    titles.some((known) => known.test(title)) ||
    (wanted !== undefined && !NUMBER.test(wanted) && title === plainTitle(wanted));
  return cells.map(plainTitle).some(isKnown) && !cells.some(isAddress);
}

/** Whether a row is one of titles that we do not know, to judge by the first row of data. */
function standsOut({ cells }: Row, data: Row | undefined, { isAddress }: ColumnClues): boolean {
  const pairs = cells.map((cell, index) => ({ title: tidy(cell), below: tidy(data?.cells[index] ?? '') }));
  if (cells.length < 2 || pairs.some(({ title, below }) => isAddress(below) && /^(?!.*\s).+[./]./s.test(title)))
    return false;
  return pairs.some(
    ({ title, below }) =>
      OTHER_TITLE.test(plainTitle(title)) || /URL|_url/.test(title) || (NUMBER.test(below) && /^\p{L}/u.test(title)),
  );
}

interface Candidate extends ListColumn {
  /** At least half of its filled cells are addresses. */
  isFull: boolean;
}

/** The columns in which any address stands. */
export function addressColumns(header: Row | null, body: readonly Row[], { isAddress }: ColumnClues): Candidate[] {
  const found = new Map<number, { filled: number; addresses: string[] }>();
  for (const { cells } of body) {
    for (const [index, cell] of cells.entries()) {
      if (cell === '') continue;
      const column = found.get(index) ?? { filled: 0, addresses: [] };
      found.set(index, column);
      column.filled++;
      if (isAddress(cell)) column.addresses.push(cell);
    }
  }
  return [...found]
    .filter(([, { addresses }]) => addresses.length > 0)
    .sort(([a], [b]) => a - b)
    .map(([index, { filled, addresses }]) => ({
      ...columnAt(index, header),
      example: tidy(addresses[0] ?? ''),
      isFull: addresses.length >= filled / 2,
    }));
}

function columnAt(index: number, header: Row | null): ListColumn {
  return { number: index + 1, title: tidy(header?.cells[index] ?? '') || null, example: '' };
}

/** The columns that have the best claim, by title or else by content. More than one means that the user must choose. */
export function likeliest(header: Row | null, candidates: readonly Candidate[], clues: ColumnClues): ListColumn[] {
  const full = candidates.filter(({ isFull }) => isFull);
  // A column called URL is the one, however badly it is filled: its rows are then named, and no other is judged instead.
  const titles = header?.cells.map(plainTitle) ?? [];
  const called = titles.flatMap((title, index) => (/^urls?$/.test(title) ? index + 1 : []));
  const byTitle = clues.titles.map((known) => full.filter(({ title }) => known.test(plainTitle(title ?? ''))));
  const claims = [called.map((number) => numbered(number, header, candidates)), ...byTitle, full, [...candidates]];
  return claims.find((columns) => columns.length > 0) ?? [];
}

/** The column that the user names, by its title or its number. */
export function wantedColumn(
  wanted: string,
  header: Row | null,
  rows: readonly Row[],
  candidates: readonly ListColumn[],
): ListColumn {
  const titled = header?.cells.findIndex((cell) => plainTitle(cell) === plainTitle(wanted)) ?? -1;
  const number = /^\d+$/.test(wanted) ? Number(wanted) : titled + 1;
  if (number < 1 || !rows.some(({ cells }) => number <= cells.length))
    throw listError('list-no-such-column', {
      wanted,
      columns: candidates.map(({ number, title }) => ({ number, title })),
    });
  return numbered(number, header, candidates);
}

function numbered(number: number, header: Row | null, candidates: readonly ListColumn[]): ListColumn {
  return candidates.find((column) => column.number === number) ?? columnAt(number - 1, header);
}
