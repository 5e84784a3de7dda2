import { escapePattern } from '../../core/typed-values.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import { isRule, type Line, withValue } from '../line.ts';

/** Escaped anywhere in a URL; or escaped in a path, with no wildcard before it that could reach into the query; or in a query. */
const NEVER_SENT = /[ \t"<>]|^[^*?]*[`{}]|^[^?]*\?.*'/;

export function pathUnescaped(line: Line, file: LintContext): Draft | null {
  if (!isRule(line) || !NEVER_SENT.test(line.value)) return null;
  const correction = escapePattern(line.value);
  return {
    code: 'path-unescaped',
    severity: 'error',
    line: line.number,
    args: { path: line.value, correction },
    repair: { edits: [file.rewrite(line.number, [withValue(line, correction)])], optional: true },
  };
}
