import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';

export function* ruleOutsideGroup(file: LintContext): Iterable<Draft> {
  const outline = file.outline('google');
  const rules = outline.strays.filter((entry) => /allow$/.test(entry.field) && outline.value(entry) !== '');
  const [first] = rules;
  if (first === undefined) return;
  // A broken User-agent line above has its own finding, and its own repair.
  if (
    file.lines
      .slice(0, first.line)
      .some(({ number, content }) => file.faultyLines.has(number) && /agent/i.test(content))
  )
    return;
  yield {
    code: 'rule-outside-group',
    severity: 'error',
    line: first.line,
    args: { ruleCount: rules.length },
    repair: { edits: [{ line: first.line, action: 'before', lines: ['User-agent: *'] }], optional: true },
  };
}
