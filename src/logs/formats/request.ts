import { ROBOTS_PATH } from '../../core/matcher.ts';
import { isRefusal } from '../../model/outcome.ts';

/** One line of an access log. Its strings may be slices that keep a whole chunk of the log alive: see `detached`. */
export interface LoggedRequest {
  /** Milliseconds since 1970. */
  time: number;
  /** Empty where the log does not say, as are the other texts. */
  host: string;
  address: string;
  /** The X-Forwarded-For header. */
  forwardedFor: string;
  /** As logged: a path, a whole URL, or rubbish. */
  target: string;
  /** 0 where no answer was logged. See also ABORTED. */
  status: number;
  bytes: number;
  referrer: string;
  userAgent: string;
}

/**
 * The status of a request on which the server hung up on purpose, as with Caddy's `abort`. Caddy logs that refusal as 0,
 * but elsewhere 0 only says that no answer was sent. No logged status has four digits.
 */
export const ABORTED = 1000;

const SPACE = 0x20;
const ORIGIN = /^https?:\/\/(?:[^/?]*@)?([^/?]*)\/?/i;
const SERVER_ESCAPE = /\\(?:x([\da-f]{2})|(["\\]))/gi;

/** The path and query that were asked for, or null for `OPTIONS *`, CONNECT and malformed requests. */
export function pathOf({ target }: LoggedRequest): string | null {
  const path = target[0] === '/' ? target : target.replace(ORIGIN, '/');
  if (path[0] !== '/') return null;
  if (!path.includes('\\')) return path;
  return path.replace(SERVER_ESCAPE, (_, hex?: string, character = '') =>
    hex === undefined ? encodeURIComponent(character) : `%${hex.toUpperCase()}`,
  );
}

/** The host of a whole URL, and nothing for a path. */
export function hostOf(url: string): string {
  return ORIGIN.exec(url)?.[1] ?? '';
}

/** What stands between the method and the protocol of a request line. It may hold spaces, and HTTP/0.9 has no protocol. */
export function targetOf(line: string, start = 0, end = line.length): string {
  const from = line.indexOf(' ', start) + 1;
  if (from === 0 || from > end) return '';
  let space = end - 1;
  while (line.charCodeAt(space) !== SPACE) space--;
  return line.slice(from, space > from ? space : end);
}

export function isRobotsPath(path: string): boolean {
  return path.startsWith(ROBOTS_PATH) && (path.length === ROBOTS_PATH.length || path[ROBOTS_PATH.length] === '?');
}

/** A copy that is safe to keep. V8 makes a slice a view of its parent, and joining forces a string of its own. */
export function detached(text: string): string {
  return [text.slice(0, 1), text.slice(1)].join('');
}

export function isTurnedAway(status: number): boolean {
  return status === ABORTED || isRefusal(status);
}
