import type { Comparison } from '../compare/compare.ts';
import { changeWords } from '../messages/en/changes.ts';
import { comparisonWords } from '../messages/en/comparison.ts';
import { visible } from '../messages/quote.ts';
import { type ChangeRow, caveatsOf, changeRows } from './change-rows.ts';
import type { TextStyle } from './terminal.ts';
import { paragraph } from './terminal.ts';

function rowText(row: ChangeRow, style: TextStyle): string {
  const paint = row.after === 'allowed' ? style.green : style.red;
  const headline = paint(changeWords.change(row));
  return [
    paragraph(row.wholeSite ? style.bold(headline) : headline, style),
    ...(row.wholeSite ? [`  ${style.dim('example')}  ${visible(row.path)}`] : []),
    `  ${style.dim('before ')}  ${row.before}: ${changeWords.rule(row.beforeRule)}`,
    `  ${style.dim('after  ')}  ${row.after}: ${changeWords.rule(row.afterRule)}`,
    ...caveatsOf(row, changeWords).map((caveat) => style.dim(paragraph(caveat, style, 2))),
  ].join('\n');
}

/** Changes in behaviour, the gravest first. Empty if there are none. */
export function changesText({ changes, other }: Pick<Comparison, 'changes' | 'other'>, style: TextStyle): string {
  const others = other.map((change) => paragraph(changeWords.other(change), style)).join('\n');
  return [...changeRows(changes).map((row) => rowText(row, style)), others].filter((part) => part !== '').join('\n\n');
}

export function comparisonText(comparison: Comparison, style: TextStyle): string {
  const { verdict, changes, other, complete } = comparison;
  const headline = `${style.bold(`${verdict}:`)} ${changeWords.verdicts[verdict]}`;
  if (verdict !== 'different') return paragraph(headline, style);
  const summary = comparisonWords.total(changeRows(changes).length + other.length, complete);
  return `${changesText(comparison, style)}\n\n${paragraph(`${headline} ${summary}`, style)}`;
}

/** A patch in colour. Only a terminal gets its control characters spelt out: elsewhere it must stay exact. */
export function patchText(patch: string, style: TextStyle): string {
  if (style.width === null) return patch;
  const paints = new Map([
    ['+', style.green],
    ['-', style.red],
    ['@', style.cyan],
  ]);
  return patch
    .split(/\r?\n/)
    .map((line) => paints.get(line.charAt(0))?.(visible(line)) ?? visible(line))
    .join('\n');
}
