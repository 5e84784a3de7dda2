import { withinBudget } from '../compare/budget.ts';
import { groupBy } from '../core/collections.ts';
import type { RobotsInput } from '../core/source.ts';
import type { LineEdit } from '../edit/line-edits.ts';
import type { Finding } from '../model/finding.ts';
import { LintContext } from './context.ts';
import { type Draft, type FileRule, lintFinding } from './draft.ts';
import { BYTE_RULES, FORMAT_RULES, LINE_RULES, MEANING_RULES, STRUCTURE_RULES } from './rules/index.ts';

const MOST_FINDINGS_PER_CODE = 1000;

/** A finding, with the edits that repair it if it has one clear repair. */
export type LintFinding = Finding & { repair?: LineEdit[] };

export interface LintOptions {
  /** The address of the site that serves the file, where that is known. It tells the site's own host from others. */
  site?: string | undefined;
}

/** Finds the mistakes in a robots.txt, in the order of its lines. Never throws on content. */
export function lint(input: RobotsInput, { site }: LintOptions = {}): LintFinding[] {
  const findings: LintFinding[] = [];
  const omissions: Finding[] = [];
  for (const [code, drafts] of groupBy(inspect(input, MEANING_RULES, site), (draft) => draft.code)) {
    for (const draft of drafts.slice(0, MOST_FINDINGS_PER_CODE)) findings.push(toFinding(draft));
    const omitted = drafts.length - MOST_FINDINGS_PER_CODE;
    if (omitted > 0) omissions.push(lintFinding('findings-omitted', 'info', null, { omittedCode: code, omitted }));
  }
  return [...findings.sort(byLine), ...omissions];
}

export function toFinding({ code, severity, line, args, repair }: Draft): LintFinding {
  const found = lintFinding(code, severity, line, args);
  return repair === undefined ? found : { ...found, repair: repair.edits };
}

function byLine(a: { line: number | null }, b: { line: number | null }): number {
  return (a.line ?? 0) - (b.line ?? 0);
}

/** Runs the rules about spelling and structure, and then these. */
export function inspect(input: RobotsInput, meaningRules: readonly FileRule[], site?: string): Draft[] {
  const file = new LintContext(input, site);
  const [wrongFormat] = FORMAT_RULES.flatMap((rule) => [...rule(file)]);
  if (wrongFormat !== undefined) return [wrongFormat];

  const drafts = BYTE_RULES.flatMap((rule) => [...rule(file)]);
  for (const line of file.lines) {
    if (line.content === '' || file.faultyLines.has(line.number)) continue;
    for (const rule of LINE_RULES) {
      const draft = rule(line, file);
      if (draft === null) continue;
      drafts.push(draft);
      file.faultyLines.add(line.number);
      break;
    }
  }
  const hasEnded = withinBudget(() => {
    for (const rule of [...STRUCTURE_RULES, ...meaningRules]) for (const draft of rule(file)) drafts.push(draft);
  });
  if (!hasEnded) drafts.push({ code: 'checks-incomplete', severity: 'info', line: null, args: {} });
  return drafts.flatMap((draft) => outsideManagedBlock(draft, file)).sort(byLine);
}

/** The owner cannot edit a CDN's block: its lines get no repair, and no remark on their names or tidiness. */
function outsideManagedBlock(draft: Draft, file: LintContext): Draft[] {
  if (
    draft.line !== null &&
    file.isManaged(draft.line) &&
    (draft.severity === 'info' || draft.code === 'retired-agent')
  )
    return [];
  return draft.repair?.edits.some(({ line }) => file.isManaged(line)) ? [{ ...draft, repair: undefined }] : [draft];
}
