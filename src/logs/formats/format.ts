import { hostOf, type LoggedRequest, targetOf } from './request.ts';
import { loggedTime } from './time.ts';

/** What a log may say of a request. `path` may also be a whole URL or a request line. */
export const FIELDS = [
  'time',
  'date',
  'client',
  'forwardedFor',
  'host',
  'path',
  'query',
  'status',
  'bytes',
  'referrer',
  'ua',
] as const;
export type Field = (typeof FIELDS)[number];

/** The fields of one line, as they were logged. */
export type Values = { [Name in Field]?: string | undefined };

/** `no-request`: something else that a server writes to the same stream, which is no fault. */
export type LineReading = LoggedRequest | 'unreadable' | 'no-user-agent' | 'no-request';

export interface Format<Line> {
  readonly name: string;
  /** Null for a line of another format. */
  read(line: Line): LineReading | null;
}

/** The inside of a quoted field. Apache escapes a quote as `\"`, and nginx as `\x22`. */
export const QUOTED = String.raw`[^"\\]*(?:\\.[^"\\]*)*`;

const REQUEST_LINE = /^[A-Z]+ /;
const STATUS = /^\d{1,3}$/;
const BYTES = /^\d{0,15}$/;

/** Logs write a dash for what they lack. */
export function given(value: string | undefined): string {
  return value === undefined || value === '-' ? '' : value;
}

export function requestOf(values: Values): LineReading {
  const { path, status = '', ua } = values;
  const time = loggedTime(values.date === undefined ? given(values.time) : `${values.date} ${values.time}`);
  const bytes = given(values.bytes);
  if (path === undefined || Number.isNaN(time) || !STATUS.test(status) || !BYTES.test(bytes)) return 'unreadable';
  if (ua === undefined) return 'no-user-agent';
  const target = REQUEST_LINE.test(path) ? targetOf(path) : path;
  const query = given(values.query);
  const client = given(values.client);
  return {
    time,
    host: given(values.host) || hostOf(target),
    // In a list of addresses, the proxies follow the client.
    address: client.includes(',') ? client.slice(0, client.indexOf(',')) : client,
    forwardedFor: given(values.forwardedFor),
    target: query === '' || target.includes('?') ? target : `${target}?${query.replace(/^\?/, '')}`,
    status: Number(status),
    bytes: Number(bytes),
    referrer: given(values.referrer),
    userAgent: given(ua),
  };
}

type Groups = Values & Record<string, string | undefined>;

/** A format of text whose pattern has a group for each field. `adjust` makes up for the vendor's habits. */
export function patternFormat(
  name: string,
  parts: readonly string[],
  adjust: (groups: Groups) => Values | 'no-request' = (groups) => groups,
): Format<string> {
  const pattern = new RegExp(`^${parts.join('')}`);
  return {
    name,
    read(line) {
      const groups = pattern.exec(line)?.groups;
      if (groups === undefined) return null;
      const values = adjust(groups);
      return values === 'no-request' ? values : requestOf(values);
    },
  };
}

/** Undoes one round of percent-encoding. Text that is not well encoded stays as it is. */
export function decoded(text: string | undefined): string | undefined {
  try {
    return text?.includes('%') ? decodeURIComponent(text) : text;
  } catch {
    return text?.replaceAll('%20', ' ');
  }
}
