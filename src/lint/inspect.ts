import { withinBudget } from '../compare/budget.ts';
import { groupBy } from '../core/collections.ts';
import type { LineEdit } from '../edit/line-edits.ts';
import type { FindingMaker } from '../messages/finding.ts';
import type { Finding } from '../model/finding.ts';
import type { LintContext } from './context.ts';
import type { Draft, LintArgs, RuleSet } from './draft.ts';

const MOST_FINDINGS_PER_CODE = 1000;

/** A finding, with the edits that repair it if it has one clear repair. */
export type LintFinding = Finding & { repair?: LineEdit[] };

/** What the rules find, in the order of the lines. */
export function inspect(
  file: LintContext,
  { format = [], bytes = [], line: lineRules = [], ...rules }: RuleSet,
): Draft[] {
  const [wrongFormat] = format.flatMap((rule) => [...rule(file)]);
  if (wrongFormat !== undefined) return [wrongFormat];

  const drafts = bytes.flatMap((rule) => [...rule(file)]);
  for (const line of file.lines) {
    if (line.content === '' || file.faultyLines.has(line.number)) continue;
    for (const rule of lineRules) {
      const draft = rule(line, file);
      if (draft === null) continue;
      drafts.push(draft);
      file.faultyLines.add(line.number);
      break;
    }
  }
  const hasEnded = withinBudget(() => {
    for (const rule of rules.file) for (const draft of rule(file)) drafts.push(draft);
  });
  if (!hasEnded) drafts.push({ code: 'checks-incomplete', severity: 'info', line: null, args: {} });
  return drafts
    .filter((draft) => concernsOwner(draft, file))
    .map((draft) => (canRepair(draft, file) ? draft : { ...draft, repair: undefined }))
    .sort(byLine);
}

/** The owner cannot edit a CDN's block, so it gets no remark on its names or tidiness. */
function concernsOwner({ line, severity, code }: Draft, file: LintContext): boolean {
  return line === null || !file.isManaged(line) || (severity !== 'info' && code !== 'retired-agent');
}

/** Not in a CDN's block, and not by making a file longer that is too long already. */
function canRepair({ repair }: Draft, file: LintContext): boolean {
  const isShortening = ({ line, action, lines }: LineEdit): boolean =>
    action === 'replace' && lines.join('\n').length <= file.line(line).text.length;
  return repair?.edits.every((edit) => !file.isManaged(edit.line) && (!file.isCut || isShortening(edit))) ?? true;
}

/** Gives drafts their sentences, and cuts a flood of one code short. */
export function toFindings(drafts: readonly Draft[], file: LintContext, make: FindingMaker<LintArgs>): LintFinding[] {
  const findings: LintFinding[] = [];
  const omissions: Finding[] = [];
  for (const [code, same] of groupBy(drafts, (draft) => draft.code)) {
    for (const draft of same.slice(0, MOST_FINDINGS_PER_CODE)) findings.push(toFinding(draft, file, make));
    const omitted = same.length - MOST_FINDINGS_PER_CODE;
    if (omitted > 0) omissions.push(make('findings-omitted', 'info', null, { omittedCode: code, omitted }));
  }
  return [...findings.sort(byLine), ...omissions];
}

export function toFinding(draft: Draft, file: LintContext, make: FindingMaker<LintArgs>): LintFinding {
  const { code, severity, line, args, repair } = draft;
  const found = { ...make(code, severity, line, args), ...columnsOf(draft, file) };
  return repair === undefined ? found : { ...found, repair: repair.edits };
}

function columnsOf({ line: number, span }: Draft, file: LintContext): Pick<Finding, 'column' | 'endColumn'> {
  const line = number === null ? undefined : file.lines[number - 1];
  if (line === undefined) return {};
  const shown = line.content || line.text;
  const start = line.text.indexOf(shown) + 1;
  const [from, to] = span ?? [0, shown.length];
  return { column: start + from, endColumn: start + to };
}

export function byLine(a: { line: number | null }, b: { line: number | null }): number {
  return (a.line ?? 0) - (b.line ?? 0);
}
