import { escapePattern } from '../../core/typed-values.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import { isRule, type Line, valueSpan, withValue } from '../line.ts';

/** Escaped anywhere in a URL; or escaped in a path, with no wildcard before it that could reach into the query; or in a query. */
const NEVER_SENT = /[ \t"<>]|^[^*?]*[`{}]|^[^?]*\?.*'/;
/** A stray space beside a separator, a remark, or a placeholder: escaped, the rule would match nothing still. */
const NOT_IN_A_NAME = /[/?&=]\s|\s[/?&=]|\s\([a-z]+ |(?<!\{)\{[\w,]+\}/i;

export function pathUnescaped(line: Line, file: LintContext): Draft | null {
  if (!isRule(line) || !NEVER_SENT.test(line.value)) return null;
  const correction = NOT_IN_A_NAME.test(line.value) ? null : escapePattern(line.value);
  return {
    code: 'path-unescaped',
    severity: 'error',
    line: line.number,
    span: valueSpan(line),
    args: { path: line.value, correction },
    repair:
      correction === null
        ? undefined
        : { edits: [file.rewrite(line.number, [withValue(line, correction)])], optional: true },
  };
}
