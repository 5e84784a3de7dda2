import { type ChangeRow, changeRows } from '../compare/change-rows.ts';
import { type Comparison, compare } from '../compare/compare.ts';
import type { RankedChange, Ranking } from '../compare/ranking.ts';
import { assertRobotsFile } from '../edit/input-checks.ts';
import { createPatch } from '../edit/patch.ts';
import type { ChangeWords } from '../messages/en/changes.ts';

/** The changes to show: ranked where they have been, and else the gravest first. */
export function rowsOf(comparison: Pick<Comparison, 'changes'> & { ranking?: Ranking }): (ChangeRow | RankedChange)[] {
  return comparison.ranking?.changes ?? changeRows(comparison.changes);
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
