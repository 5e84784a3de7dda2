import { absoluteSitemap, isAbsoluteUrl } from '../../core/typed-values.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import { type Line, withValue } from '../line.ts';

export function sitemapNotAbsolute(line: Line, file: LintContext): Draft | null {
  const { field, value } = line;
  if (field !== 'sitemap' || isAbsoluteUrl(value)) return null;
  const correction = absoluteSitemap(value);
  return {
    code: 'sitemap-not-absolute',
    severity: value === '' ? 'info' : 'error',
    line: line.number,
    args: { value, correction },
    repair:
      correction === null
        ? undefined
        : // Without a scheme, https is a guess.
          { edits: [file.rewrite(line.number, [withValue(line, correction)])], optional: !/^\W?http/i.test(value) },
  };
}
