import { UNNAMED } from '../../compare/agents.ts';
import { generalString, rootedShapes } from '../../compare/general-strings.ts';
import { realPath } from '../../compare/real-paths.ts';
import { identifyName } from '../../core/agent.ts';
import { groupBy } from '../../core/collections.ts';
import { GOOGLE_LINE_LIMIT } from '../../core/dialects.ts';
import { decodeSpecials, decodeUnreserved, upperCaseEscapes } from '../../core/escapes.ts';
import type { MeaningArgs } from '../../messages/en/lint-meaning.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import type { Line } from '../line.ts';

type Cause = MeaningArgs['dialects-disagree']['cause'];

/** Why the dialects could read a well-spelt rule differently. A `/` in a query is left out: nobody escapes it. */
function causeOf({ field, value, text }: Line): Cause | null {
  if (text.length > GOOGLE_LINE_LIMIT) return 'long-line';
  if (field === 'allow' && /\/index\.htm[^/]*$/.test(value)) return 'index-page';
  if (value.includes('%') && decodeSpecials(decodeUnreserved(value)) !== upperCaseEscapes(value)) return 'escape';
  return /\?.*:\/\//.test(value.slice(Math.max(0, value.indexOf('?')), 2000)) ? 'query' : null;
}

/** Reads Googlebot's groups, and those for `*`, in both dialects, and looks for a real path on which they differ. */
export function* dialectsDisagree(file: LintContext): Iterable<Draft> {
  const reported = new Set(file.faultyLines);
  for (const agent of [identifyName('Googlebot'), UNNAMED.google]) {
    const [google, standard] = [file.rulesFor(agent), file.rulesFor({ ...agent, dialect: 'rfc9309' })];
    for (const [line, globs] of groupBy([...google.globs, ...standard.globs], ({ entry }) => entry.line)) {
      const cause = reported.has(line) ? null : causeOf(file.line(line));
      if (cause === null) continue;
      const isDisputed = (path: string): boolean => {
        const winners = [google.winnerForPath(path), standard.winnerForPath(path)].map((glob) => glob?.entry.line ?? 0);
        const isExplained = winners.some((winner) => file.faultyLines.has(winner));
        return winners.includes(line) && !isExplained && google.allowsPath(path) !== standard.allowsPath(path);
      };
      // Google's part of a long line matches more, and is far shorter to try.
      const example = (cause === 'long-line' ? globs.slice(0, 1) : globs)
        .flatMap(rootedShapes)
        .map((shape) => realPath(generalString(shape), isDisputed))
        .find((path) => path !== null);
      if (example === undefined) continue;
      reported.add(line);
      const args = { example, googleAllows: google.allowsPath(example), cause };
      yield { code: 'dialects-disagree', severity: cause === 'query' ? 'info' : 'warning', line, args };
    }
  }
}
