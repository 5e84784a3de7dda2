import { commandHints, logWords } from '../../messages/en/logs.ts';
import type { LogReport } from '../../model/log-report.ts';
import type { TextStyle } from '../terminal.ts';
import { paragraph, table, UNPAINTED } from '../terminal.ts';
import type { ReadingView } from './sections-view.ts';
import type { TrapsView, TrapView } from './traps-view.ts';
import { type LogSection, logView } from './view.ts';
import type { LogTable } from './wording.ts';

const INDENT = 14;
const UNREAD_SHOWN = 10;

function tableText({ head, rows, numeric }: LogTable, style: TextStyle): string {
  const widths = head.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const aligned = (row: string[]): string[] =>
    row.map((cell, column) => (numeric.includes(column) ? cell.padStart(widths[column] ?? 0) : cell));
  return table(aligned(head), rows.map(aligned), style);
}

function sectionText({ heading, facts }: LogSection, style: TextStyle): string {
  const rows = facts.map(({ label, lines, needsAttention }) => {
    const paint = needsAttention ? style.yellow : style.dim;
    return paint(`  ${label}`.padEnd(INDENT)) + paragraph(lines.join('\n'), style, INDENT).slice(INDENT);
  });
  return [style.bold(heading), ...rows].join('\n');
}

/** Rules and addresses are never wrapped, so that they can be copied. */
function trapText({ cost, remedy, rules, example, warnings }: TrapView, style: TextStyle): string {
  return [
    paragraph(`${style.bold(cost)} ${remedy}`, style),
    ...rules.map((rule) => `  ${style.cyan(rule)}`),
    style.dim(`  ${logWords.traps.example}: ${example}`),
    ...warnings.map((warning) => style.yellow(paragraph(warning, style, 2))),
  ].join('\n');
}

function trapsText({ traps, howToClose, advice }: TrapsView, style: TextStyle): string {
  const ending = howToClose === null ? advice : [howToClose, ...advice];
  const parts = traps.map((trap) => trapText(trap, style));
  return (ending.length === 0 ? parts : [...parts, paragraph(ending.join('\n'), style)]).join('\n\n');
}

function readingText({ table, note, verdict, unread }: ReadingView, style: TextStyle): string {
  const words = logWords.reading;
  const paths = unread.first.slice(0, UNREAD_SHOWN);
  return [
    style.bold(words.title),
    tableText(table, style),
    paragraph(note === null ? words.meaning : `${words.meaning} ${note}`, style),
    '',
    paragraph(verdict, style),
    ...paths.map((path) => `  ${path}`),
    ...(unread.total > paths.length
      ? [paragraph(`${words.firstUnread(paths.length)} ${commandHints.csv}`, style)]
      : []),
  ].join('\n');
}

function suspectsText(suspects: readonly string[], style: TextStyle): string {
  const { title, meaning } = logWords.traps.suspects;
  return [style.bold(title), meaning, ...suspects.map((suspect) => paragraph(suspect, style, 2))].join('\n');
}

/** `source` names the robots.txt. */
export function logText(report: LogReport, source?: string, style: TextStyle = UNPAINTED): string {
  const view = logView(report, source);
  const { traps, summary, serverErrors, notes, overview, reading, suspects, balance, unknownBots } = view;
  const titled = (title: string, rows: LogTable): string => `${style.bold(title)}\n${tableText(rows, style)}`;
  return [
    traps !== null && trapsText(traps, style),
    style.bold(paragraph(summary.join(' '), style)),
    serverErrors.length > 0 && style.yellow(paragraph(serverErrors.join(' '), style)),
    notes.map((note) => paragraph(note, style)).join('\n'),
    overview.rows.length > 0 && tableText(overview, style),
    balance.rows.length > 0 && `${titled(logWords.balance, balance)}\n${paragraph(logWords.balanceMeaning, style)}`,
    ...view.referrals.map((section) => sectionText(section, style)),
    reading !== null && readingText(reading, style),
    suspects.length > 0 && suspectsText(suspects, style),
    ...view.details.map((section) => sectionText(section, style)),
    unknownBots.rows.length > 0 && titled(logWords.unknownBots, unknownBots),
  ]
    .filter((part) => part !== false)
    .join('\n\n');
}
