import { isLocalUrl } from '../../core/typed-values.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import { type Line, valueSpan } from '../line.ts';

export function sitemapNotPublic(line: Line, file: LintContext): Draft | null {
  if (line.field !== 'sitemap' || !isLocalUrl(line.value) || isLocalUrl(file.site ?? '')) return null;
  return {
    code: 'sitemap-not-public',
    severity: 'warning',
    line: line.number,
    span: valueSpan(line),
    args: { value: line.value },
  };
}
