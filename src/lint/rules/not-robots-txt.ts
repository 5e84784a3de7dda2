import { foreignFormat } from '../../core/file-format.ts';
import { splitManaged } from '../../edit/managed-block.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';

export function* notRobotsTxt(file: LintContext): Iterable<Draft> {
  // A CDN puts its block in front of whatever the site answers.
  const format = foreignFormat(file.input) ?? foreignFormat(splitManaged(file.outline('google').source.text).own);
  if (format === null) return;
  const validRules = file.outline('google').groups.reduce((sum, { rules }) => sum + rules.length, 0);
  yield { code: 'not-robots-txt', severity: 'error', line: null, args: { format, validRules } };
}
