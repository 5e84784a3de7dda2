import { groupBy } from '../core/group-by.ts';
import { applyEdits, type LineEdit } from '../edit/line-edits.ts';
import { editError } from '../messages/en/edit-errors.ts';
import type { Draft } from './draft.ts';
import { inspect } from './lint.ts';
import { withinLimit } from './proved-edit.ts';
import { isSafeEdit } from './safe-edit.ts';

const MOST_ROUNDS = 10;

/** Each trial compares two whole files, so a larger file gets fewer. */
export function trialsFor(text: string): number {
  return Math.max(12, Math.min(200, Math.floor(1_000_000 / (text.length + 1))));
}

/** Makes every repair that is proved safe. One repair can uncover another, so it goes on until none is left. */
export function makeSafeRepairs(original: string): { text: string; repaired: Draft[] } {
  let text = original;
  let repaired: Draft[] = [];
  for (let count = 0; count < MOST_ROUNDS; count++) {
    const round = safeRound(text);
    if (round.text === text) return { text, repaired };
    text = round.text;
    repaired = repaired.concat(round.repaired);
  }
  throw editError('edit-not-proved', {});
}

function safeRound(before: string): { text: string; repaired: Draft[] } {
  const candidates = inspect(before, []).filter(({ repair }) => repair !== undefined && repair.optional !== true);
  let result = { text: before, repaired: [] as Draft[] };
  let accepted: LineEdit[] = [];
  let trials = trialsFor(before);
  const attempt = (drafts: Draft[], edits = drafts.flatMap(({ repair }) => repair?.edits ?? [])): boolean => {
    if (edits.length === 0 || trials-- <= 0) return false;
    const text = withinLimit(applyEdits(before, [...accepted, ...edits]));
    if (!isSafeEdit(before, text)) return false;
    accepted = accepted.concat(edits);
    result = { text, repaired: result.repaired.concat(drafts) };
    return true;
  };

  // Some repairs are safe only together, such as a misspelt User-agent and the misspelt Disallow below it.
  if (attempt(candidates)) return result;
  const pending: Draft[][] = [...groupBy(candidates, ({ code }) => code).values()];
  for (const drafts of pending) {
    if (trials <= 0 || attempt(drafts)) continue;
    const half = drafts.length >> 1;
    if (half > 0) pending.push(drafts.slice(0, half), drafts.slice(half));
    else attempt(drafts, drafts[0]?.repair?.cautiousEdits ?? []);
  }
  return result;
}
