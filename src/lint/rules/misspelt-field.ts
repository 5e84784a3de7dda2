import { FIELD_NAMES } from '../../core/fields.ts';
import { intendedField, isExtension } from '../../edit/field-names.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import type { Line } from '../line.ts';

export function misspeltField(line: Line, file: LintContext): Draft | null {
  const colon = line.content.indexOf(':');
  if (line.field !== null || (colon < 0 && line.googleField === null)) return null;
  const written = (colon < 0 ? (line.content.split(/[ \t]/, 1)[0] ?? '') : line.content.slice(0, colon)).trim();
  // Google takes DisallowAITraining for Disallow. That is no slip, and to spell it so would close the site to all.
  const field = isExtension(written) || /[/"'<]/.test(written) ? null : intendedField(written);
  if (field === null && line.googleField === null) return null;
  return {
    code: 'misspelt-field',
    severity: 'error',
    line: line.number,
    span: [0, written.length],
    args: { written, field, googleReadsAs: line.googleField && FIELD_NAMES[line.googleField] },
    repair:
      field === null || colon < 0
        ? undefined
        : { edits: [file.rewrite(line.number, [field + line.content.slice(colon)])] },
  };
}
