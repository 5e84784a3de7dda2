import { compare } from '../compare/compare.ts';
import type { RobotsInput } from '../core/source.ts';
import { editableText } from '../edit/input-checks.ts';
import { applyEdits } from '../edit/line-edits.ts';
import { editError } from '../messages/en/edit-errors.ts';
import { suggest } from '../messages/suggest.ts';
import type { Change } from '../model/change.ts';
import { type Draft, lintWordings } from './draft.ts';
import { inspect, type LintFinding, toFinding } from './lint.ts';
import { type Edit, provedEdit, withinLimit } from './proved-edit.ts';
import { MEANING_RULES } from './rules/index.ts';
import { makeSafeRepairs, trialsFor } from './safe-repairs.ts';

export interface FixOptions {
  /** Offered repairs to make too: a code for all of its kind, or an offer's `id` for one. */
  accept?: readonly string[] | undefined;
}

/** A repair that is made only when accepted. */
export interface Offer {
  /** `code:line`. The line is counted in the file as it is after the other repairs. */
  id: string;
  finding: LintFinding;
  /** What accepting it would change. Null past the first offers of a large file. */
  changes: Change[] | null;
}

export interface Fix extends Edit {
  repaired: LintFinding[];
  offered: Offer[];
}

const MOST_LISTED = 1000;
const MOST_ACCEPTED_ROUNDS = 8;

const idOf = ({ code, line }: Draft): string => `${code}:${line}`;

/**
 * Repairs what has one clear repair. Unless accepted, no repair changes anything for Googlebot or opens anything to
 * anyone. Throws if the file cannot be rewritten without loss.
 */
export function fix(input: RobotsInput, { accept = [] }: FixOptions = {}): Fix {
  const original = editableText(input);
  const wanted = new Set(accept.map(checkedCode));
  let { text, repaired } = makeSafeRepairs(original);
  let open = repairable(text);
  const missing = [...wanted].find((id) => id.includes(':') && !open.some((draft) => idOf(draft) === id));
  if (missing !== undefined) throw editError('no-such-offer', { id: missing });

  for (let round = 0; round < MOST_ACCEPTED_ROUNDS; round++) {
    const accepted = open.filter((draft) => wanted.has(draft.code) || (round === 0 && wanted.has(idOf(draft))));
    if (accepted.length === 0) break;
    const edited = applyEdits(
      text,
      accepted.flatMap(({ repair }) => repair?.edits ?? []),
    );
    const next = makeSafeRepairs(withinLimit(edited));
    repaired = repaired.concat(accepted, next.repaired);
    text = next.text;
    open = repairable(text);
  }
  return {
    ...provedEdit(original, text, compare(original, text)),
    repaired: repaired.slice(0, MOST_LISTED).map(toFinding),
    offered: offers(text, open),
  };
}

/** Makes the repair of one finding of `lint`, whatever it changes. */
export function repair(input: RobotsInput, finding: Pick<LintFinding, 'repair'>): Edit {
  const original = editableText(input);
  const text = applyEdits(original, finding.repair ?? []);
  return provedEdit(original, text, compare(original, text));
}

function checkedCode(accepted: string): string {
  const code = accepted.replace(/:\d+$/, '');
  if (Object.hasOwn(lintWordings, code)) return accepted;
  throw editError('unknown-repair', { code, suggestion: suggest(code, Object.keys(lintWordings)) });
}

function repairable(text: string): Draft[] {
  return inspect(text, MEANING_RULES).filter((draft) => draft.repair !== undefined);
}

function offers(text: string, drafts: readonly Draft[]): Offer[] {
  let trials = trialsFor(text) >> 1;
  return drafts.slice(0, MOST_LISTED).map((draft) => {
    const offer = { id: idOf(draft), finding: toFinding(draft) };
    // These two were proved to change nothing when they were found.
    if (draft.code === 'rule-has-no-effect' || draft.code === 'rule-overridden') return { ...offer, changes: [] };
    const comparison = trials-- > 0 ? compare(text, applyEdits(text, draft.repair?.edits ?? [])) : null;
    return { ...offer, changes: comparison?.complete ? comparison.changes : null };
  });
}
