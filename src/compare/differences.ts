import type { Glob } from '../core/glob.ts';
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

  const [idsBefore = [], idsAfter = []] = [before, after].map(({ globs }) => globs.map(identityOf));
  before.budget.spend(10 * (idsBefore.length + idsAfter.length));
  const sides = [
    { own: after, other: before, ids: idsAfter, settled: new Set(idsBefore) },
    { own: before, other: after, ids: idsBefore, settled: new Set(idsAfter) },
  ];
  const reported = new Set<Entry | undefined>();
  for (const { own, other, ids, settled } of sides) {
    for (const [index, glob] of own.globs.entries()) {
      const id = ids[index] as string;
      if (settled.has(id) || reported.has(glob.entry)) continue;
      // A repeat of this glob has nothing to add.
      settled.add(id);
      const witness = findWitness(glob, own, other);
      if (witness === 'unconfirmed') yield witness;
      if (typeof witness === 'string') continue;
      const difference = at(witness.path, false);
      reported.add(difference.before?.entry).add(difference.after?.entry);
      yield difference;
    }
  }
}

/** A path that shows the site going from open to closed, or back. */
function wholeSiteExample(before: Rules, after: Rules): string | null {
  if (isClosed(after)) return openPath(before);
  return catchAllBlock(after) === null && isClosed(before) ? openPath(after) : null;
}
