import { type ChangeSet, type ChangeSpec, StateEffect, StateField, type Transaction } from '@codemirror/state';
import { diffLines } from 'diff';

/** Finding the fewest changed lines takes time quadratic in their number. */
const MOST_CHANGED_LINES = 500;

/** The smallest changes that turn one text into another, so that the view and later typing keep their places. */
export function changesBetween(before: string, after: string): ChangeSpec {
  const parts = diffLines(before, after, { maxEditLength: MOST_CHANGED_LINES });
  if (parts === undefined) return narrowed(0, before, after);
  const changes: ChangeSpec[] = [];
  let at = 0;
  for (const [index, { added, removed, value }] of parts.entries()) {
    const next = parts[index + 1];
    if (removed) changes.push(narrowed(at, value, next?.added ? next.value : ''));
    else if (added && !parts[index - 1]?.removed) changes.push({ from: at, insert: value });
    if (!added) at += value.length;
  }
  return changes;
}

function narrowed(at: number, before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: at + head, to: at + before.length - tail, insert: after.slice(head, after.length - tail) };
}

export const markRepair = StateEffect.define();

/** The changes that take the last repair back. They follow what is typed, until that touches the repair itself. */
export const repairUndoing = StateField.define<ChangeSet | null>({
  create: () => null,
  update: (undoing, transaction) => {
    const { changes, effects, docChanged, startState } = transaction;
    if (effects.some((effect) => effect.is(markRepair))) return changes.invert(startState.doc);
    if (undoing === null || !docChanged) return undoing;
    return isByHand(transaction) && !overlap(undoing, changes) ? undoing.map(changes) : null;
  },
});

export function isByHand(transaction: Transaction): boolean {
  return ['input', 'delete', 'move'].some((event) => transaction.isUserEvent(event));
}

function overlap(first: ChangeSet, second: ChangeSet): boolean {
  let isFound = false;
  first.iterChangedRanges((from, to) =>
    second.iterChangedRanges((otherFrom, otherTo) => {
      isFound ||= otherFrom < to && otherTo > from;
    }),
  );
  return isFound;
}
