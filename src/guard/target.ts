import { upperCaseEscapes } from '../core/escapes.ts';

const ORIGIN = /^https?:\/\/[^/?#]*/i;
const NOT_PLAIN = /[%\\]|\/\//;
/** The escapes of printable ASCII, but for the space, `#`, `%` and `?`, which mean something else when bare. */
const NEEDLESS_ESCAPE = /%(?!2[035]|[37]F)[2-7][\dA-F]/g;

/** The path and query of a request. It starts with a slash whatever was sent, so the matcher never rejects it. */
export function targetOf(url: string | URL = '/'): string {
  const target = String(url).replace(ORIGIN, '');
  return target.startsWith('/') ? target : `/${target}`;
}

/** A target as routers and file servers take it: decoded, and with single slashes. The matcher resolves the dots. */
export function asRouted(target: string): string {
  if (!NOT_PLAIN.test(target)) return target;
  return upperCaseEscapes(target).replace(/^[^?#]*/, (path) =>
    path.replace(NEEDLESS_ESCAPE, decodeURIComponent).replace(/[/\\]+/g, '/'),
  );
}
