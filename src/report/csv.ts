import { stringify } from 'csv-stringify/browser/esm/sync';
import { visible } from '../messages/quote.ts';

export type CsvCell = string | number | null;

/** Rows for a spreadsheet. No cell can become a formula or steer a terminal. */
export function toCsv(rows: readonly (readonly CsvCell[])[]): string {
  return stringify([...rows], { escape_formulas: true, cast: { string: visible } });
}
