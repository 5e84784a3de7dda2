import { Budget } from '../compare/budget.ts';
import { compareReadings } from '../compare/compare.ts';
import { Reading } from '../compare/reading.ts';
import { maskCredentials } from '../core/typed-values.ts';
import { applyEdits, type LineEdit } from '../edit/line-edits.ts';
import type { Change, OtherChange } from '../model/change.ts';
import type { LintContext } from './context.ts';
import { type Draft, lintFinding } from './draft.ts';
import { type LintFinding, toFinding } from './inspect.ts';
import { trialsFor } from './safe-repairs.ts';

/** A repair that is made only when accepted. */
export interface Offer {
  /** `code:line`. The line is counted in the file as it is after the other repairs. */
  id: string;
  finding: LintFinding;
  /** The lines that it would remove, each after `-`, and those that it would add, each after `+`. */
  lines: string[];
  /** Who would gain or lose what. Null past the first offers of a large file. */
  changes: Change[] | null;
  other: OtherChange[];
}

export const offerId = ({ code, line }: Draft): string => `${code}:${line}`;

export function describeOffers(text: string, file: LintContext, drafts: readonly Draft[]): Offer[] {
  const before = new Reading(text, new Budget());
  let trials = trialsFor(text);
  return drafts.map((draft) => {
    const edits = draft.repair?.edits ?? [];
    const lines = edits.flatMap((edit) => changedLines(edit, file));
    const offer = { id: offerId(draft), finding: toFinding(draft, file, lintFinding), lines, other: [] };
    // These were proved idle when they were found. In a file that is cut, any deletion lets more of it be read.
    const isIdle = draft.code === 'rule-has-no-effect' || draft.code === 'rule-overridden';
    if (isIdle && !file.isCut) return { ...offer, changes: [] };
    if (trials-- <= 0) return { ...offer, changes: null };
    const { changes, other, complete } = compareReadings(before, new Reading(applyEdits(text, edits), before.budget));
    return complete ? { ...offer, changes, other } : { ...offer, changes: null };
  });
}

function changedLines({ line, action, lines }: LineEdit, file: LintContext): string[] {
  const removed = action === 'replace' ? [`-${maskCredentials(file.line(line).text)}`] : [];
  return [...removed, ...lines.map((added) => `+${added}`)];
}
