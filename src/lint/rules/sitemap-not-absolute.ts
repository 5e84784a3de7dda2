import { sitemapFault } from '../../core/typed-values.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import { type Line, valueSpan, withValue } from '../line.ts';

export function sitemapNotAbsolute(line: Line, file: LintContext): Draft | null {
  const { field, value } = line;
  const urls = field === 'sitemap' ? sitemapFault(value)?.suggestions : undefined;
  if (urls === undefined) return null;
  const lines = urls.map((url) => withValue(line, url));
  // Without a scheme, https is a guess.
  const optional = !/^\W?http/i.test(value);
  return {
    code: 'sitemap-not-absolute',
    severity: value === '' ? 'info' : 'error',
    line: line.number,
    span: valueSpan(line),
    args: { value, correction: urls[0] ?? null, others: urls.slice(1) },
    repair: lines.length === 0 ? undefined : { edits: [file.rewrite(line.number, lines)], optional },
  };
}
