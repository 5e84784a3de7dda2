import type { Dialect } from './dialect.ts';
import { decodeSpecials, decodeUnreserved } from './escapes.ts';

/** An http(s) origin that needs no checking: a last label that starts with a letter, and a short port. */
const PLAIN_ORIGIN = /https?:\/\/(?:[a-z0-9-]+\.)*[a-z][a-z0-9-]*(?::\d{1,4})?(?=\/)/y;
/** A path and query that a browser sends unchanged: no dot segment, nothing to escape, no fragment. */
const PLAIN_PATH = /(?:\/(?!\.|%2[eE])[!$-.0-;=@-[\]-_a-z|~]*)+(?:\?[!$-&(-;=?-~]*)?$/y;
const SCHEME = /^[a-z][a-z0-9+.-]*:(?!\d+(?:\/|$))/i;
const HOST_FIRST = /^(?:www\.|localhost\b|[^/?#.]+\.[^/?#]+\/|[^/?#]+:\d+(?:\/|$))/i;

/** The path and query that a browser would send for a whole URL or a path. */
export function requestPath(url: string): string {
  let start = 0;
  if (typeof url !== 'string') return parsePath(urlObjectText(url));
  if (url.charCodeAt(0) !== 47) {
    PLAIN_ORIGIN.lastIndex = 0;
    if (!PLAIN_ORIGIN.test(url)) return parsePath(url);
    start = PLAIN_ORIGIN.lastIndex;
  }
  PLAIN_PATH.lastIndex = start;
  return PLAIN_PATH.test(url) ? url.slice(start) : parsePath(url);
}

/** A request path in the form that a dialect's patterns are held against. */
export function comparablePath(path: string, dialect: Dialect): string {
  return dialect === 'rfc9309' && path.includes('%') ? decodeSpecials(decodeUnreserved(path)) : path;
}

function urlObjectText(url: unknown): string {
  if (url instanceof URL) return url.href;
  throw new TypeError('The URL must be a string: a whole URL or a path.');
}

function parsePath(url: string): string {
  const text = url.trim();
  // Runtimes differ on whether they escape ^ and | in a path, so those two are hidden and stay as typed.
  const hides = /[|^]/.test(text);
  const whole = wholeUrl(hides ? text.replace(/[|^~]/g, (character) => `~${'|^~'.indexOf(character)}`) : text);
  const parsed = URL.canParse(whole) ? new URL(whole) : null;
  if (parsed === null || parsed.host === '') {
    throw new TypeError(`${JSON.stringify(url)} is neither a whole URL nor a path.`);
  }
  parsed.hash = '';
  // `search` is empty for a bare `?`, which rules can match.
  const path = (parsed.pathname || '/') + (parsed.search || (parsed.href.endsWith('?') ? '?' : ''));
  return hides ? path.replace(/~([012])/g, (_, index: string) => '|^~'.charAt(Number(index))) : path;
}

function wholeUrl(text: string): string {
  if (text.startsWith('/')) return `http://site${text}`;
  if (SCHEME.test(text)) return text;
  return HOST_FIRST.test(text) ? `http://${text}` : `http://site/${text}`;
}
