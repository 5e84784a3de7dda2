import type { LineEdit } from '../edit/line-edits.ts';
import { type MeaningArgs, meaningFindings } from '../messages/en/lint-meaning.ts';
import { type SyntaxArgs, syntaxFindings } from '../messages/en/lint-syntax.ts';
import { type FindingMaker, findingMaker } from '../messages/finding.ts';
import type { Wordings } from '../messages/wording.ts';
import type { Severity } from '../model/finding.ts';
import type { LintContext } from './context.ts';
import type { Line } from './line.ts';

export interface Repair {
  edits: LineEdit[];
  /** A matter of choice or tidiness, which `fix` makes only when asked to. */
  optional?: boolean;
  /** A lesser repair that only adds lines, for when `edits` would open something. */
  cautiousEdits?: LineEdit[];
}

/** A finding before it has its sentence. */
export type Draft = {
  [Code in keyof LintArgs]: {
    code: Code;
    severity: Severity;
    line: number | null;
    args: LintArgs[Code];
    repair?: Repair | undefined;
  };
}[keyof LintArgs];

/** A check of the whole file. */
export type FileRule = (file: LintContext) => Iterable<Draft>;

/** A check of one line that has content. The first such rule to find a fault speaks for the line. */
export type LineRule = (line: Line, file: LintContext) => Draft | null;

export type LintArgs = SyntaxArgs & MeaningArgs;

export const lintWordings: Wordings<LintArgs> = { ...syntaxFindings, ...meaningFindings };

export const lintFinding: FindingMaker<LintArgs> = findingMaker(lintWordings);

/**
 * Puts the right names in place of a User-agent line. That frees whatever answers to the old name, so the cautious
 * repair keeps the line, and adds the names that the file lacks.
 */
export function nameRepair(line: Line, names: readonly string[], file: LintContext): Repair {
  const field = /^user-agent[ \t]*:/i.exec(line.content)?.[0] ?? 'User-agent:';
  const linesFor = (list: readonly string[]): string[] => list.map((name) => `${field} ${name}`);
  const missing = names.filter((name) => !file.hasName(name));
  const edits = [file.rewrite(line.number, linesFor(names))];
  return missing.length === 0
    ? { edits }
    : { edits, cautiousEdits: [{ line: line.number, action: 'after', lines: linesFor(missing) }] };
}
