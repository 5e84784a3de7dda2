import Table from 'cli-table3';
import type { TextStyle } from './style.ts';

const BORDERS =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid';
const NO_BORDERS = { ...Object.fromEntries(BORDERS.split(' ').map((part) => [part, ''])), middle: '  ' };

/** Aligned columns without borders. Meant for up to a few hundred rows. */
export function table(head: readonly string[], rows: readonly (readonly string[])[], style: TextStyle): string {
  const grid = new Table({
    head: head.map((title) => style.bold(title)),
    chars: NO_BORDERS,
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
  });
  for (const row of rows) grid.push([...row]);
  return grid
    .toString()
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n');
}
