import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';

const LOOK_AHEAD = 4_000_000;

export function* tooLarge(file: LintContext): Iterable<Draft> {
  const { source } = file.outline('rfc9309');
  if (!source.isCut) return;
  const unread = file.input.slice(source.text.length, source.text.length + LOOK_AHEAD);
  const losesRules = /^[ \t]*[^\s#]/m.test(typeof unread === 'string' ? unread : new TextDecoder().decode(unread));
  yield {
    code: 'too-large',
    severity: losesRules ? 'error' : 'warning',
    line: file.lines.length + 1,
    args: { losesRules },
  };
}
