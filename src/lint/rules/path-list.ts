import { rooted, splitPathList } from '../../core/typed-values.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import { isRule, type Line, valueSpan, withValue } from '../line.ts';

export function pathList(line: Line, file: LintContext): Draft | null {
  const paths = isRule(line) && /[\s,]/.test(line.value) ? splitPathList(line.value)?.map(rooted) : undefined;
  if (paths === undefined) return null;
  const lines = paths.map((path) => withValue(line, path));
  return {
    code: 'path-list',
    severity: 'error',
    line: line.number,
    span: valueSpan(line),
    args: { value: line.value, paths },
    repair: { edits: [file.rewrite(line.number, lines)] },
  };
}
