import { isRooted, namesNoPath, rooted } from '../../core/typed-values.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import { isRule, type Line, withValue } from '../line.ts';

export function pathNotRooted(line: Line, file: LintContext): Draft | null {
  if (!isRule(line) || line.value === '' || isRooted(line.value)) return null;
  const meant = rooted(line.value);
  const correction = namesNoPath(meant) ? null : meant;
  return {
    code: 'path-not-rooted',
    severity: 'error',
    line: line.number,
    args: { path: line.value, correction },
    // The rule has done nothing so far, and the site may depend on that.
    repair:
      correction === null
        ? undefined
        : { edits: [file.rewrite(line.number, [withValue(line, correction)])], optional: true },
  };
}
