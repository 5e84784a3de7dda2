import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';

export function* noindexUnsupported(file: LintContext): Iterable<Draft> {
  const lines = file.lines.filter(({ field, content }) => field === null && /^noindex[ \t]*:/i.test(content));
  if (lines[0] === undefined) return;
  yield { code: 'noindex-unsupported', severity: 'warning', line: lines[0].number, args: { lineCount: lines.length } };
}
