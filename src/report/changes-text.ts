import type { ChangeRow } from '../compare/change-rows.ts';
import type { Comparison } from '../compare/compare.ts';
import type { RankedChange, Ranking } from '../compare/ranking.ts';
import { changeWords } from '../messages/en/changes.ts';
import { comparisonWords } from '../messages/en/comparison.ts';
import { shorten, visible } from '../messages/quote.ts';
import { caveatsOf, rowsOf } from './change-rows.ts';
import type { TextStyle } from './terminal.ts';
import { paragraph } from './terminal.ts';

function rowText(row: ChangeRow | RankedChange, style: TextStyle): string {
  const paint = row.after === 'allowed' ? style.green : style.red;
  const headline = paint(changeWords.change(row));
  return [
    paragraph(row.wholeSite ? style.bold(headline) : headline, style),
    ...(row.wholeSite ? [`  ${style.dim('example')}  ${visible(row.path)}`] : []),
    `  ${style.dim('before ')}  ${row.before}: ${changeWords.rule(row.beforeRule)}`,
    `  ${style.dim('after  ')}  ${row.after}: ${changeWords.rule(row.afterRule)}`,
    ...('hits' in row ? hitLines(row, style) : []),
    ...caveatsOf(row, changeWords).map((caveat) => style.dim(paragraph(caveat, style, 2))),
  ].join('\n');
}

function hitLines({ hits, examples }: RankedChange, style: TextStyle): string[] {
  const shown = examples.map((url) => `           ${visible(shorten(url, 200))}`);
  return [`  ${style.dim('hits   ')}  ${style.bold(comparisonWords.hits(hits))}`, ...shown];
}

/** Changes in behaviour, the gravest first. Empty if there are none. */
export function changesText(comparison: Pick<Comparison, 'changes' | 'other'>, style: TextStyle): string {
  const others = comparison.other.map((change) => paragraph(changeWords.other(change), style)).join('\n');
  return [...rowsOf(comparison).map((row) => rowText(row, style)), others].filter((part) => part !== '').join('\n\n');
}

export function comparisonText(comparison: Comparison & { ranking?: Ranking }, style: TextStyle): string {
  const { verdict, other, complete, ranking } = comparison;
  const headline = `${style.bold(`${verdict}:`)} ${changeWords.verdicts[verdict]}`;
  if (verdict !== 'different') return paragraph(headline, style);
  const summary = comparisonWords.total(rowsOf(comparison).length + other.length, complete);
  const cost = ranking === undefined ? '' : ` ${comparisonWords.cost(ranking.hits, ranking.total)}`;
  return `${changesText(comparison, style)}\n\n${paragraph(`${headline} ${summary}${cost}`, style)}`;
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
