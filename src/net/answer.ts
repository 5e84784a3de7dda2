import type { Headers } from '../model/http.ts';
import type { Failure, Outcome } from '../model/outcome.ts';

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
