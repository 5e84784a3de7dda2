import { namesNoPath } from '../../core/typed-values.ts';
import type { Draft } from '../draft.ts';
import { isRule, type Line, valueSpan } from '../line.ts';

/** A `#` inside a path starts a comment, so `Disallow: /#/cart` closes the whole site. */
export function pathCutByComment(line: Line): Draft | null {
  const hash = line.text.indexOf('#');
  if (!isRule(line) || hash < 0 || line.value === '' || !line.text.slice(0, hash).endsWith(line.value)) return null;
  const fragment = line.text.slice(hash).trimEnd();
  if (!/^#\S*$/.test(fragment)) return null;
  const coversSite = namesNoPath(line.value);
  return {
    code: 'path-cut-by-comment',
    severity: coversSite && line.field === 'disallow' ? 'error' : 'warning',
    line: line.number,
    span: [valueSpan(line)[0], line.content.length + fragment.length],
    args: { written: line.value + fragment, path: line.value, coversSite },
  };
}
