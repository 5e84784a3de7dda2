import type { RobotsInput } from '../core/source.ts';
import type { Change, OtherChange } from '../model/change.ts';
import { findAccessChanges, type Search } from './access-changes.ts';
import { agentsOf } from './agents.ts';
import { Budget, withinBudget } from './budget.ts';
import { gravestChangesFirst } from './gravity.ts';
import { mergeChanges } from './merge-changes.ts';
import { extraChanges, fileWideChanges, trainingPreferenceChanges } from './other-changes.ts';
import { type Pair, Reading } from './reading.ts';

export interface Comparison {
  /** `unknown`: no difference was found, and the work ran out before that was proved. */
  verdict: 'same' | 'different' | 'unknown';
  /** The gravest first. */
  changes: Change[];
  other: OtherChange[];
  /** False if there may be changes beside those listed. */
  complete: boolean;
}

/** Proves whether two files treat every crawler and every URL alike, and says what changes if not. */
export function compare(before: RobotsInput, after: RobotsInput): Comparison {
  const budget = new Budget();
  const pair = [new Reading(before, budget), new Reading(after, budget)] as const;
  // What Bing or Yandex would meet if they followed the standard is listed only to keep `same` a proof.
  return comparePair(pair, ({ found, byStandardOnly }) => (found.length > 0 ? found : byStandardOnly));
}

/** For proving an edit safe: lists what changes for Bing and Yandex both as reported and by the standard. */
export function compareReadings(before: Reading, after: Reading): Comparison {
  return comparePair([before, after], ({ found, byStandardOnly }) => [...found, ...byStandardOnly]);
}

function comparePair(pair: Pair, listed: (search: Search) => Search['found']): Comparison {
  const agents = agentsOf(...pair.map((reading) => reading.outline('rfc9309')));
  const other = fileWideChanges(pair);
  const search: Search = { found: [], byStandardOnly: [], isComplete: true };
  const hasEnded = withinBudget(() => {
    findAccessChanges(pair, agents, search);
    for (const change of [...trainingPreferenceChanges(pair), ...extraChanges(pair, agents)]) other.push(change);
  });
  const changes = gravestChangesFirst(mergeChanges(listed(search), agents));
  const complete = hasEnded && search.isComplete;
  const verdict = changes.length + other.length > 0 ? 'different' : complete ? 'same' : 'unknown';
  return { verdict, changes, other, complete };
}
