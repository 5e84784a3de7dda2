import { splitLines } from '../../edit/line-edits.ts';
import { en } from '../../messages/en/index.ts';
import { count } from '../../messages/en/words.ts';
import { visible } from '../../messages/quote.ts';
import { QUESTIONS, type SiteReport } from '../../model/audit-report.ts';
import { patchText } from '../changes-text.ts';
import { findingText, tally } from '../findings-text.ts';
import type { TextStyle } from '../terminal.ts';
import { paragraph, table } from '../terminal.ts';
import type { AuditFormat } from './format.ts';
import { answerViews, editView, originLines, overviewLine, pageViews, type Tone, verdictTone } from './view.ts';

const words = en.audit;
const LONGEST_FILE_SHOWN = 300;
const VERDICT_WIDTH = 16;

function paint(text: string, tone: Tone, style: TextStyle): string {
  return { good: style.green, bad: style.red, doubtful: style.yellow, plain: String }[tone](text);
}

function answersText(report: SiteReport, style: TextStyle): string {
  const blocks = answerViews(report, en).map(
    ({ question, verdict, tone, reasons }) =>
      `${question} ${style.bold(paint(verdict, tone, style))}\n${style.dim(paragraph(reasons, style, 2))}`,
  );
  return blocks.join('\n');
}

function findingsText({ findings, robots, unchangedFindings }: SiteReport, style: TextStyle): string[] {
  if (findings.length === 0) return [style.green(unchangedFindings ? words.noChanges : words.noFindings)];
  const lines = findings.some(({ line }) => line !== null) ? splitLines(robots.text ?? '') : [];
  const blocks = findings.map((found) => findingText(found, style, undefined, lines));
  return [`${style.bold(words.headings.findings)}: ${tally(findings)}`, ...blocks];
}

function tablesText(report: SiteReport, style: TextStyle): string[] {
  const tables = pageViews(report, en).map(({ url, head, rows }) => {
    const painted = rows.map(({ cells, tone }) => cells.with(3, paint(cells[3] ?? '', tone, style)));
    return `${style.bold(words.headings.crawlers)}: ${url}\n${table(head, painted, style)}`;
  });
  const origins = originLines(report, en).map((line) => `  ${line}`);
  return origins.length === 0 ? tables : [...tables, [style.bold(words.headings.origins), ...origins].join('\n')];
}

/** Control characters are spelt out even in a pipe: this is a report, and `--patch` saves the exact text. */
function patchBlocks(report: SiteReport, style: TextStyle): string[] {
  const { edit, patch, fixedText } = report;
  if (edit === null || patch === null || fixedText === null) return [];
  const { intro, effects } = editView(edit, report, en);
  const lines = splitLines(fixedText);
  const wholeFile =
    lines.length > LONGEST_FILE_SHOWN
      ? `It has ${count(lines.length, 'line')}. Save it with --new-file FILE.`
      : lines.map(visible).join('\n').trimEnd();
  return [
    [style.bold(words.headings.patch), paragraph(intro, style), ...effects.map((one) => paragraph(one, style, 2))].join(
      '\n',
    ),
    patchText(patch, { ...style, width: Number.POSITIVE_INFINITY }).trimEnd(),
    `${style.bold(words.headings.newFile)}\n${wholeFile}`,
  ];
}

function siteText(report: SiteReport, style: TextStyle, caveat: string[]): string {
  const title = style.bold(style.cyan(report.site));
  if (report.unchangedFindings !== undefined) return [title, ...findingsText(report, style)].join('\n\n');
  return [
    `${title}\n${overviewLine(report, en)}`,
    answersText(report, style),
    ...findingsText(report, style),
    ...tablesText(report, style),
    ...caveat,
    ...patchBlocks(report, style),
  ].join('\n\n');
}

/** Fixed columns with the site last, since there may be thousands of rows. */
function summaryRow({ site, answers, findings }: SiteReport, style: TextStyle): string {
  const verdicts = QUESTIONS.map((question) => {
    const { verdict } = answers[question];
    return paint(words.verdicts[verdict].padEnd(VERDICT_WIDTH), verdictTone(question, verdict), style);
  });
  return [...verdicts, tally(findings).padEnd(31), site].join(' ');
}

export function auditText(style: TextStyle, hasManySites: boolean): AuditFormat {
  const caveat = style.dim(paragraph(words.borrowedHeader, style));
  if (!hasManySites) return { site: (report) => `${siteText(report, style, [caveat])}\n`, end: () => [] };
  const { columns, headings } = words;
  const head = [
    ...QUESTIONS.map((one) => columns[one].padEnd(VERDICT_WIDTH)),
    columns.findings.padEnd(31),
    columns.site,
  ];
  const rows: string[] = [];
  return {
    site: (report) => {
      rows.push(summaryRow(report, style));
      const isUnchanged = report.unchangedFindings !== undefined && report.findings.length === 0;
      return isUnchanged ? '' : `${siteText(report, style, [])}\n\n${style.dim('─'.repeat(style.width ?? 80))}\n\n`;
    },
    end: () => [`${[style.bold(headings.summary), style.bold(head.join(' ')), ...rows, '', caveat].join('\n')}\n`],
  };
}
