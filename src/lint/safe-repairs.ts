import { compareReadings } from '../compare/compare.ts';
import { Reading } from '../compare/reading.ts';
import { catchAllBlock } from '../compare/site-access.ts';
import { identifyName } from '../core/agent.ts';
import { groupBy } from '../core/collections.ts';
import { parseSignal } from '../core/extras.ts';
import { namesNoPath } from '../core/typed-values.ts';
import { findCrawler } from '../crawlers/registry.ts';
import { applyEdits, type LineEdit } from '../edit/line-edits.ts';
import { editError } from '../messages/en/edit-errors.ts';
import type { Change, OtherChange } from '../model/change.ts';
import type { Draft } from './draft.ts';
import { inspect } from './lint.ts';
import { withinLimit } from './proved-edit.ts';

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

/** Whether an edit is proved harmless enough to make unasked. */
function isSafeEdit(before: string, after: string): boolean {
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
