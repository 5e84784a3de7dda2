import { logWords } from '../../messages/en/logs.ts';
import type { LogReport } from '../../model/log-report.ts';
import type { TextStyle } from '../terminal.ts';
import { paragraph, table } from '../terminal.ts';
import { type Fact, type Grid, logView } from './view.ts';

const INDENT = 14;

function gridText({ head, rows, numeric }: Grid, style: TextStyle): string {
  const widths = head.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const aligned = (row: string[]): string[] =>
    row.map((cell, column) => (numeric.includes(column) ? cell.padStart(widths[column] ?? 0) : cell));
  return table(aligned(head), rows.map(aligned), style);
}

function factText({ label, lines, needsAttention }: Fact, style: TextStyle): string {
  const paint = needsAttention ? style.yellow : style.dim;
  return paint(`  ${label}`.padEnd(INDENT)) + paragraph(lines.join('\n'), style, INDENT).slice(INDENT);
}

export function logText(report: LogReport, source: string, style: TextStyle): string {
  const { summary, notes, overview, details, unknownBots } = logView(report, source);
  return [
    style.bold(paragraph(summary.join(' '), style)),
    notes.map((note) => paragraph(note, style)).join('\n'),
    ...(details.length === 0 ? [] : [gridText(overview, style)]),
    ...details.map(({ heading, facts }) =>
      [style.bold(heading), ...facts.map((fact) => factText(fact, style))].join('\n'),
    ),
    ...(unknownBots.rows.length === 0 ? [] : [`${style.bold(logWords.unknownBots)}\n${gridText(unknownBots, style)}`]),
  ].join('\n\n');
}
