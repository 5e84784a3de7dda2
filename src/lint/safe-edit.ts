import { catchAllBlock } from '../compare/closure.ts';
import { compareReadings } from '../compare/compare.ts';
import { Reading } from '../compare/reading.ts';
import { identifyName } from '../core/agent.ts';
import { parseSignal } from '../core/extras.ts';
import { namesNoPath } from '../core/path-text.ts';
import { findCrawler } from '../crawlers/registry.ts';
import type { Change, OtherChange } from '../model/change.ts';

/** Whether an edit is proved harmless enough to make unasked. */
export function isSafeEdit(before: string, after: string): boolean {
  const old = new Reading(before);
  const { changes, other, complete } = compareReadings(old, new Reading(after, old.budget));
  if (!complete || other.some(givesConsentOrRefusesSearch)) return false;
  const isClosedToGoogle = catchAllBlock(new Reading(after).rulesFor(identifyName('Googlebot'))) !== null;
  return changes.every((change) => isHarmlessLoss(change, isClosedToGoogle));
}

/** Nothing opens, nothing changes for Google Search, and no search engine loses a site that Google may crawl. */
function isHarmlessLoss({ agents, after, wholeSite, afterRule }: Change, isClosedToGoogle: boolean): boolean {
  const searchers = agents.filter((agent) => findCrawler(agent)?.purpose === 'search');
  if (after === 'allowed' || searchers.some((agent) => agent.startsWith('Googlebot'))) return false;
  const losesNearlyAll = wholeSite || namesNoPath(afterRule?.pattern ?? '');
  return searchers.length === 0 || isClosedToGoogle || !losesNearlyAll;
}

function givesConsentOrRefusesSearch({ kind, before, after }: OtherChange): boolean {
  if (kind === 'training-preference') return after !== null;
  if (kind !== 'content-signal' && kind !== 'content-usage') return false;
  const weighty = (lines: string | null): string[] =>
    (lines?.split('; ') ?? [])
      .flatMap((line) => Object.entries(parseSignal(kind, line).preferences))
      .filter(([key, choice]) => key === 'search' || choice.startsWith('y'))
      .map((pair) => pair.join('='));
  const stated = new Set(weighty(before));
  return weighty(after).some((preference) => !stated.has(preference));
}
