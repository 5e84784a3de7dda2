import type { Glob } from '../core/glob.ts';
import { groupBy } from '../core/group-by.ts';
import type { Entry } from '../core/outline.ts';
import { catchAllBlock, isClosed, openPath } from './closure.ts';
import { generalString } from './general-strings.ts';
import type { Rules } from './rules.ts';
import { findWitness } from './witness.ts';

/** A real path on which two sets of rules disagree, with the glob that decides in each. */
export interface Difference {
  path: string;
  before: Glob | null;
  after: Glob | null;
  wholeSite: boolean;
}

const identityOf = (glob: Glob): string => `${glob.rank} ${generalString(glob)}`;

/**
 * Yields one difference for each changed line that has an effect, or just one where the whole site closes or opens.
 * Where two sets disagree, one of the two deciding globs is missing from the other set, so the globs that both have
 * need no search.
 */
export function* differences(before: Rules, after: Rules): Generator<Difference | 'unconfirmed'> {
  const at = (path: string, wholeSite: boolean): Difference => ({
    path,
    before: before.winnerForPath(path),
    after: after.winnerForPath(path),
    wholeSite,
  });
  const wholeSitePath = wholeSiteExample(before, after);
  if (wholeSitePath !== null) {
    yield at(wholeSitePath, true);
    return;
  }

  const removed = missingFrom(after, before);
  const added = missingFrom(before, after);
  const sides = [
    { own: after, other: before, changed: added, otherChanged: removed },
    { own: before, other: after, changed: removed, otherChanged: added },
  ];
  const reported = new Set<Entry | undefined>();
  for (const { own, other, changed, otherChanged } of sides) {
    // A repeat of a glob has nothing to add.
    for (const [glob] of groupBy(changed, identityOf).values()) {
      if (reported.has(glob.entry)) continue;
      const witness = findWitness(glob, own, other, (rival) => !otherChanged.has(rival));
      if (witness === 'unconfirmed') yield witness;
      if (typeof witness === 'string') continue;
      const difference = at(witness.path, false);
      reported.add(difference.before?.entry).add(difference.after?.entry);
      yield difference;
    }
  }
}

/** The globs of `rules` that `reference` lacks. */
function missingFrom(reference: Rules, rules: Rules): Set<Glob> {
  rules.budget.spend(10 * (reference.globs.length + rules.globs.length));
  const present = new Set(reference.globs.map(identityOf));
  return new Set(rules.globs.filter((glob) => !present.has(identityOf(glob))));
}

/** A path that shows the site going from open to closed, or back. */
function wholeSiteExample(before: Rules, after: Rules): string | null {
  if (isClosed(after)) return openPath(before);
  return catchAllBlock(after) === null && isClosed(before) ? openPath(after) : null;
}
