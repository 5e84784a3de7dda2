import { hashOf } from './hashes.ts';

/** Tags that say where a visitor came from, by the conventions of analytics and of ad networks. */
export const TRACKING_KEY =
  /^(?:(?:utm|mtm|pk|mc|gad|hsa)_\w+|\w{0,3}clid|[gw]braid|srsltid|igshid|_ga|_gl|_hs\w+|ref)$/i;

const NEEDS_WORK = /[?%\u0080-\uffff]/;
const ESCAPES = /(?:%[\da-f]{2})+/gi;

/** Text with its escapes undone, but for those that are no UTF-8. */
export function unescaped(text: string): string {
  if (!text.includes('%')) return text;
  return text.replace(ESCAPES, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes.toUpperCase();
    }
  });
}

function withParameters(path: string, change: (parameter: string, isTag: boolean) => string): string {
  const start = path.indexOf('?');
  if (start < 0) return path;
  let query = '';
  for (const parameter of path.slice(start + 1).split('&')) {
    const changed = change(parameter, TRACKING_KEY.test(parameter.slice(0, parameter.indexOf('='))));
    if (changed !== '') query += (query === '' ? '?' : '&') + changed;
  }
  return path.slice(0, start) + query;
}

const MAY_BE_TAGGED = /_|clid|braid|ltid|shid|ref=|[?&]$/i;

export function withoutTags(path: string): string {
  return MAY_BE_TAGGED.test(path) ? withParameters(path, (parameter, isTag) => (isTag ? '' : parameter)) : path;
}

/** A click's id is new for each visit, and no rule turns on it. */
export function withEmptyTags(path: string): string {
  return withParameters(path, (parameter, isTag) => (isTag ? parameter.replace(/=.*/s, '=') : parameter));
}

/** The same text for every spelling of a page's path. */
export function pageOf(path: string): string {
  return NEEDS_WORK.test(path) ? unescaped(withoutTags(path)) : path;
}

/** A hash of a path without the values of its parameters, or 0 if it has none. */
export function formOf(path: string): number {
  if (!path.includes('=')) return 0;
  const start = path.search(/[?;&#]/);
  return start < 0 ? 0 : hashOf(path.slice(0, start) + path.slice(start).replace(/=[^&]+/g, '=…'));
}
