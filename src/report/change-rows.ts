import type { Comparison } from '../compare/compare.ts';
import { compare, mergeRules, ruleKey } from '../compare/compare.ts';
import { groupBy } from '../core/collections.ts';
import { mainFirst } from '../crawlers/roles.ts';
import { assertRobotsFile } from '../edit/input-checks.ts';
import { createPatch } from '../edit/patch.ts';
import type { ChangeWords } from '../messages/en/changes.ts';
import type { Change } from '../model/change.ts';
import type { Dialect } from '../model/robots-txt.ts';

/** A change as people read it: one row for both dialects where they agree. */
export interface ChangeRow extends Omit<Change, 'dialect'> {
  /** Set where the change holds for unnamed crawlers in one dialect only. */
  onlyIn: Dialect | null;
}

/** Keeps the order, so the gravest stays first. */
export function changeRows(changes: readonly Change[]): ChangeRow[] {
  const keyOf = ({ path, wholeSite, beforeRule, afterRule }: Change): string =>
    [path, wholeSite, ruleKey(beforeRule), ruleKey(afterRule)].join('\n');
  return [...groupBy(changes, keyOf).values()].map((same) => {
    const [{ path, before, after, wholeSite }] = same;
    const [only, second] = same.filter(({ agents }) => agents.includes('*'));
    return {
      agents: mainFirst(same.flatMap(({ agents }) => agents)),
      path,
      before,
      after,
      wholeSite,
      beforeRule: mergeRules(same.map(({ beforeRule }) => beforeRule)),
      afterRule: mergeRules(same.map(({ afterRule }) => afterRule)),
      assumed: mainFirst(same.flatMap(({ assumed }) => assumed)),
      onlyIn: second === undefined ? (only?.dialect ?? null) : null,
    };
  });
}

/** What a reader should know before relying on a row, as sentences. */
export function caveatsOf({ onlyIn, assumed }: ChangeRow, words: ChangeWords): string[] {
  return [
    ...(onlyIn === null ? [] : [words.onlyIn[onlyIn]]),
    ...(assumed.length === 0 ? [] : [words.assumed(assumed)]),
  ];
}

/** The proof beside a diff of the lines. Throws if either file is something other than a robots.txt. */
export function compareFiles(before: string, after: string): Comparison & { patch: string | null } {
  for (const text of [before, after]) assertRobotsFile(text);
  // Line endings mean nothing to crawlers, and would make every line look changed.
  const plain = (text: string): string =>
    `${text
      .replace(/^\uFEFF/, '')
      .replace(/\r\n?/g, '\n')
      .trimEnd()}\n`;
  return { ...compare(before, after), patch: createPatch(plain(before), plain(after)) };
}
