import { intendedField } from '../../edit/field-names.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import type { Line } from '../line.ts';

/** A name, then a space, a slash or some other mark where the colon belongs, then one value. */
const NO_COLON =
  /^([a-z]+(?:[-_ ](?:agent|delay|signal|usage))?)(?:[ \t]*[;=\uFF1A][ \t]*|[ \t]+(?![ \t:])|(?=[/*])|$)(.*)$/i;

export function missingColon(line: Line, file: LintContext): Draft | null {
  if (line.field !== null) return null;
  const [, name = '', value = ''] = NO_COLON.exec(line.content) ?? [];
  const field = intendedField(name);
  if (field === null || /^[a-z]+[ \t]*:(?!\/\/)/i.test(value)) return null;
  const isRule = field === 'Allow' || field === 'Disallow';
  // "Allow all crawlers" is a comment that lost its #.
  const isProse = isRule ? !/^[/*]|^\S*$/.test(value) : /\s/.test(value) && !field.startsWith('Content');
  if (isProse || (value === '' && !isRule)) return null;
  const correction = `${field}: ${value}`.trim();
  return {
    code: 'missing-colon',
    severity: 'error',
    line: line.number,
    span: [0, name.length],
    args: { correction, googleReads: line.googleField !== null && line.value === value },
    repair: { edits: [file.rewrite(line.number, [correction])] },
  };
}
