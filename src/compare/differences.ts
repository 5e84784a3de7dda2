import { allows, type Glob } from '../core/glob.ts';
import type { Entry } from '../core/outline.ts';
import { catchAllBlock, isClosed } from './closure.ts';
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
 * Yields one difference for each changed line that has an effect. Where two sets disagree, one of the two deciding
 * globs is missing from the other set, so the globs that both have need no search.
 */
export function* differences(before: Rules, after: Rules): Generator<Difference | 'unconfirmed'> {
  const [idsBefore = [], idsAfter = []] = [before, after].map(({ globs }) => globs.map(identityOf));
  const sides = [
    { own: after, other: before, ids: idsAfter, otherIds: new Set(idsBefore) },
    { own: before, other: after, ids: idsBefore, otherIds: new Set(idsAfter) },
  ];
  before.budget.spend(10 * (idsBefore.length + idsAfter.length));
  const reported = new Set<Entry | undefined>();
  const at = (path: string, wholeSite: boolean): Difference => {
    const difference = { path, before: before.winnerForPath(path), after: after.winnerForPath(path), wholeSite };
    reported.add(difference.before?.entry).add(difference.after?.entry);
    return difference;
  };

  // Set where the site closes, until a difference has said so.
  let closesSite = isClosed(after) && !isClosed(before);
  if (closesSite && before.allowsPath('/')) {
    closesSite = false;
    yield at('/', true);
  } else if (isClosed(before) && catchAllBlock(after) === null && after.allowsPath('/')) yield at('/', true);

  for (const { own, other, ids, otherIds } of sides) {
    for (const [index, glob] of own.globs.entries()) {
      const id = ids[index] as string;
      if (otherIds.has(id) || reported.has(glob.entry)) continue;
      // A repeat of this glob has nothing to add.
      otherIds.add(id);
      const witness = findWitness(glob, own, other);
      if (witness === 'unconfirmed') yield witness;
      if (typeof witness === 'string') continue;
      const difference = at(witness.path, closesSite);
      closesSite &&= allows(difference.after);
      yield difference;
    }
  }
}
