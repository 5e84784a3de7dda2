import { ROBOTS_PATH } from '../../core/robots.ts';

/** One line of an access log. Its strings may be slices that keep a whole chunk of the log alive: see `detached`. */
export interface LoggedRequest {
  /** Milliseconds since 1970. */
  time: number;
  /** Empty where the log does not say. */
  host: string;
  address: string;
  /** The X-Forwarded-For header, or empty. */
  forwardedFor: string;
  /** As logged: a path, a whole URL, or rubbish. */
  target: string;
  status: number;
  bytes: number;
  /** Empty where the client sent none. */
  userAgent: string;
}

/** `no-request`: something else that a server writes to the same stream, which is no fault. */
export type LineReading = LoggedRequest | 'unreadable' | 'no-user-agent' | 'no-request';

export interface TextFormat {
  name: string;
  /** Null for a line of another format. */
  read(line: string): LineReading | null;
}

const ORIGIN = /^https?:\/\/[^/?]*\/?/i;
const SERVER_ESCAPE = /\\(?:x([\da-f]{2})|(["\\]))/gi;

/** The path and query that were asked for, or null for `OPTIONS *`, CONNECT and malformed requests. */
export function pathOf({ target }: LoggedRequest): string | null {
  const path = target.startsWith('/') ? target : target.replace(ORIGIN, '/');
  if (!path.startsWith('/')) return null;
  if (!path.includes('\\')) return path;
  return path.replace(SERVER_ESCAPE, (_, hex?: string, character = '') =>
    hex === undefined ? encodeURIComponent(character) : `%${hex.toUpperCase()}`,
  );
}

export function isRobotsPath(path: string): boolean {
  return path.startsWith(ROBOTS_PATH) && (path.length === ROBOTS_PATH.length || path[ROBOTS_PATH.length] === '?');
}

/** A copy that is safe to keep. V8 makes a slice a view of its parent, and joining forces a string of its own. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
