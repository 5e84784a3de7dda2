import { type Agent, byStandard } from '../core/agent.ts';
import { allows, patternLength } from '../core/glob.ts';
import type { Change } from '../model/change.ts';
import type { Pair } from './reading.ts';

export interface Listing {
  found: Change[];
  /** What Bing's or Yandex's crawlers would meet only if they followed the standard. */
  byStandardOnly: Change[];
}

/**
 * Where the standard's changes name each line of a change, they stand in for it, so that the crawler shares its rows
 * with others.
 */
export function addBothReadings(
  pair: Pair,
  agent: Agent,
  own: Iterable<Change>,
  standard: Change[],
  listing: Listing,
): void {
  const holdsFor = (reader: Agent, { path, before, after }: Change): boolean =>
    [before, after].every((access, side) => pair[side]?.rulesFor(reader).allowsPath(path) === (access === 'allowed'));
  const hasShortDisallow = pair.map((reading) =>
    reading.rulesFor(agent).globs.some((glob) => !allows(glob) && patternLength(glob) <= 1),
  );
  const byCause = new Map<string, Change>();
  for (const change of standard.filter((one) => holdsFor(agent, one))) {
    for (const cause of causesOf(change, hasShortDisallow)) byCause.set(cause, change);
  }
  const listed = new Set<Change>();
  for (const change of own) {
    const twins = causesOf(change, hasShortDisallow).map((cause) => byCause.get(cause));
    const itself = holdsFor(byStandard(agent), change) ? change : asAssumed(change);
    for (const row of twins.every((twin) => twin !== undefined) ? twins : [itself]) {
      if (!listed.has(row)) listing.found.push(row);
      listed.add(row);
    }
  }
  for (const change of standard) if (!listed.has(change)) listing.byStandardOnly.push(asAssumed(change));
}

/**
 * Keys of which two changes share one where the same line moves access in the same way. To Yandex an empty Disallow
 * decides where no rule does for others, so it counts only on a side where it could beat a rule.
 */
function causesOf(change: Change, countsEmptyRule: readonly boolean[]): string[] {
  const effect = [change.after, change.wholeSite, change.stillOpen].join();
  return [change.beforeRule, change.afterRule].flatMap((rule, side) =>
    rule !== null && (rule.pattern !== '' || countsEmptyRule[side]) ? `${effect} ${side} ${rule.lines}` : [],
  );
}

function asAssumed(change: Change): Change {
  return { ...change, assumed: [...change.agents] };
}
