import { catchAllBlock } from '../compare/closure.ts';
import type { Reader } from '../compare/readers.ts';
import { groupBy } from '../core/group-by.ts';
import type { LintContext } from './context.ts';

/** Those of the readers that are shut out of the site, by the line that does it. */
export function shutOutByLine(
  file: LintContext,
  readers: readonly Reader[],
): { line: number | null; agents: string[] }[] {
  const shutOut = readers.filter((reader) => file.isShutOut(reader));
  const byLine = groupBy(shutOut, (reader) => catchAllBlock(file.rulesFor(reader))?.entry.line ?? null);
  return [...byLine].map(([line, sharing]) => ({ line, agents: sharing.map(({ name }) => name) }));
}
