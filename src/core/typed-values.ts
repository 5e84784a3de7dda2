import { escapeByte } from './escapes.ts';

const ESCAPED_IN_PATH = /[^!$-;=?-_a-z|~]+/gu;
const ESCAPED_IN_QUERY = /[^!$-&(-;=?-~]+/gu;
const ORIGIN =
  /^(?:https?:\/\/[^/]*|www\.[^/]+|[a-z0-9-]+(?:\.[a-z0-9-]+)*\.(?:com|org|net|gov|edu|io|co|uk|de|no|dk)(?=\/))/i;

const encoder = new TextEncoder();
const escapeAll = (characters: string): string => Array.from(encoder.encode(characters), escapeByte).join('');

/** A pattern with the escapes that a browser would give its characters, so that it can match a real request. */
export function escapePattern(pattern: string): string {
  const queryStart = pattern.includes('?') ? pattern.indexOf('?') : pattern.length;
  return (
    pattern.slice(0, queryStart).replace(ESCAPED_IN_PATH, escapeAll) +
    pattern.slice(queryStart).replace(ESCAPED_IN_QUERY, escapeAll)
  );
}

export function isRooted(pattern: string): boolean {
  return pattern.startsWith('/') || pattern.startsWith('*');
}

/** Nothing but a slash and wildcards, as in `/` and `/*`. */
export function namesNoPath(pattern: string): boolean {
  return /^\/?\**$/.test(pattern);
}

/** What the author of a pattern that starts with neither `/` nor `*` most likely meant. */
export function rooted(pattern: string): string {
  const bare = pattern
    .replace(/^["'“”‘’]{1,3}|["'“”‘’]{1,3}$/g, '')
    .replace(/^\\.*/, (path) => path.replaceAll('\\', '/'));
  const path = bare.replace(ORIGIN, '').replace(/^\.{1,2}(?=\/)/, '');
  if (isRooted(path)) return path;
  // A query, a parameter or a file ending can follow any path.
  return /^(?:[?&]|\.\w{2,5}\$?$)/.test(path) && !/^\.(?:git|svn|env)/.test(path) ? `/*${path}` : `/${path}`;
}

/** The paths in a value such as `/a, /b`, or null if it is one path. */
export function splitPathList(value: string): string[] | null {
  const paths = value.split(/(?<![\s,;])(?:\s*[,;]\s+|\s*,|\s+)(?=\/[^\s]|\*[./])/);
  return paths.length > 1 && paths.every((path) => /[\p{L}\p{N}]/u.test(path) && !/\s|:$/.test(path)) ? paths : null;
}

export function isAbsoluteUrl(value: string): boolean {
  return /^https?:\/\/[^\s\p{Cc}/][^\s\p{Cc}]*$/iu.test(value) && URL.canParse(value);
}

/** The absolute URL that a faulty Sitemap value most likely meant, or null if it does not name its host. */
export function absoluteSitemap(value: string): string | null {
  const [, scheme = 'https', rest] =
    /^["'<]?(?:(https?):?\/{1,3}|\/\/)?([^\s/."'<>]+\.[^\s/]+\/[^\s"'<>]*)["'>]?$/i.exec(value) ?? [];
  const url = `${scheme}://${rest}`;
  return rest !== undefined && isAbsoluteUrl(url) ? url : null;
}
