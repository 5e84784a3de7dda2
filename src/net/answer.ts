import type { Failure, Outcome } from '../model/outcome.ts';

export type Headers = Record<string, string | string[] | undefined>;

/** The end of a request. Whatever a server or the network does comes back as one of these, and is never thrown. */
export interface Answer extends Outcome {
  /** The last address that was asked for. */
  url: string;
  /** The addresses before it, in order. */
  redirects: string[];
  headers: Headers;
  /** Unpacked, and no longer than the request's limit. */
  body: Uint8Array;
}

export function failed(url: URL, failure: Failure): Answer {
  return { url: url.href, redirects: [], status: null, failure, wall: null, headers: {}, body: new Uint8Array() };
}

export function outcomeOf({ status, failure, wall }: Outcome): Outcome {
  return { status, failure, wall };
}

export function header(headers: Headers, name: string): string {
  const value = headers[name] ?? '';
  return typeof value === 'string' ? value : value.join(', ');
}

export function isSuccess({ status, failure, wall }: Outcome): boolean {
  return failure === null && wall === null && status !== null && status >= 200 && status < 300;
}

export function isRedirect(status: number | null): boolean {
  return status !== null && [301, 302, 303, 307, 308].includes(status);
}

export function isRateLimited({ status, failure, wall }: Outcome): boolean {
  return failure === 'rate-limited' || (status === 429 && wall === null);
}

/** Turned away, in a way that says nothing of what a real crawler gets. */
export function isKeptOut(outcome: Outcome): boolean {
  return outcome.wall !== null || outcome.status === 401 || outcome.status === 403 || isRateLimited(outcome);
}

/** A URL that can be requested and shown: http or https, without credentials or a fragment. */
export function webUrl(text: string, base?: string): URL | null {
  const url = URL.parse(text, base);
  if (url === null || (url.protocol !== 'http:' && url.protocol !== 'https:')) return null;
  if (url.username !== '' || url.password !== '') [url.username, url.password] = ['', ''];
  if (text.includes('#')) url.hash = '';
  return url;
}

/** For how many seconds a response may be cached, or null if it does not say. */
export function cacheLifetime(headers: Headers): number | null {
  const control = header(headers, 'cache-control');
  if (/\bno-(?:store|cache)\b(?!=)/i.test(control)) return 0;
  const maxAge = /\bmax-age="?(\d{1,12})/i.exec(control)?.[1];
  if (maxAge !== undefined) return Number(maxAge);
  const lifetime = Date.parse(header(headers, 'expires')) - (Date.parse(header(headers, 'date')) || Date.now());
  return Number.isNaN(lifetime) ? null : Math.max(0, Math.round(lifetime / 1000));
}

const FAILURES: readonly [RegExp, Failure][] = [
  [/^(?:ENOTFOUND|ENODATA|EAI_)/, 'no-such-host'],
  [/^ECONNREFUSED/, 'connection-refused'],
  [/^(?:ECONNRESET|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH)/, 'connection-closed'],
  [/TIMEOUT|TIMEDOUT/, 'timeout'],
  [/CERT|SSL|TLS|^UNABLE_TO_|^EPROTO/, 'tls'],
  [/^(?:HPE_|HTTPParser|Z_|ERR__ERROR|UND_ERR_HEADERS_OVERFLOW)/, 'bad-response'],
];

export function failureOf(error: unknown): Failure {
  const { code, name } = error as NodeJS.ErrnoException;
  return FAILURES.find(([pattern]) => pattern.test(code ?? name))?.[1] ?? 'network';
}

/** Reads a body as it arrives. The request's limit then only sets how much of its start is kept. */
export type BodyReader = (chunks: AsyncIterable<Uint8Array>) => Promise<void>;
