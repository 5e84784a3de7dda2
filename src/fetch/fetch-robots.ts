import { ROBOTS_PATH } from '../core/matcher.ts';
import { type SiteAddress, siteAddress } from '../lists/site-address.ts';
import { webUrl } from '../model/http.ts';
import { type Failure, isRedirect } from '../model/outcome.ts';
import { UNKNOWN_BOT } from '../model/user-agents.ts';
import {
  type FetchedRobots,
  MOST_ROBOTS_REDIRECTS,
  ROBOTS_READ_LIMIT,
  type RobotsAnswer,
  toFetched,
} from './robots-answer.ts';

/** As much of `fetch` as is used, so that those of undici and node-fetch fit too. */
type Fetch = (
  url: string,
  init: { headers: Record<string, string>; redirect: 'manual'; signal: AbortSignal },
) => Promise<{
  status: number;
  headers: { forEach(take: (value: string, name: string) => void): void };
  /** A web stream or one of Node's. */
  body: unknown;
}>;

type Chunks = AsyncIterable<Uint8Array<ArrayBuffer>> | null;

export interface FetchRobotsOptions {
  /** Your crawler's User-Agent header. */
  userAgent?: string | undefined;
  /** Makes the requests. The default is the runtime's own. */
  fetch?: Fetch | undefined;
  /** The deadline of each request, in milliseconds. */
  timeout?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** Fetches the robots.txt that governs a URL. It rejects only for a bad address or option, or an abort. */
export async function fetchRobots(url: string | URL, options: FetchRobotsOptions = {}): Promise<FetchedRobots> {
  return toFetched(await answerByFetch(siteAddress(String(url)), options));
}

/** Follows redirects by itself, since the standard counts them and `fetch` would go on for twenty. */
export async function answerByFetch(address: SiteAddress, options: FetchRobotsOptions): Promise<RobotsAnswer> {
  if ('allowPrivate' in options && options.allowPrivate === false) {
    throw new TypeError(
      'allowPrivate needs robotsproof/node with no fetch of your own: a fetch resolves names by itself.',
    );
  }
  const visited: string[] = [];
  for (let url = address.origin + ROBOTS_PATH; ; ) {
    const answer = await request(url, headersFor(url, address, options), options);
    if (!isRedirect(answer.status)) return answer;
    visited.push(url);
    const { location } = answer.headers;
    const next = typeof location === 'string' ? webUrl(location, url)?.href : undefined;
    if (next === undefined) return { ...answer, failure: 'bad-redirect' };
    if (visited.includes(next)) return { ...answer, failure: 'redirect-loop' };
    if (visited.length > MOST_ROBOTS_REDIRECTS) return { ...answer, failure: 'too-many-redirects' };
    url = next;
  }
}

function headersFor(url: string, { origin, login }: SiteAddress, options: FetchRobotsOptions): Record<string, string> {
  const headers: Record<string, string> = { 'user-agent': options.userAgent ?? UNKNOWN_BOT };
  if (login !== null && new URL(url).origin === origin) headers.authorization = basicAuthorization(login);
  // Throws for a bad userAgent, which in `fetch` would pass for a failure of the network.
  new Headers(headers);
  return headers;
}

async function request(
  url: string,
  headers: Record<string, string>,
  options: FetchRobotsOptions,
): Promise<RobotsAnswer> {
  const { fetch: send = fetch, signal } = options;
  const deadline = AbortSignal.timeout(checkedTimeout(options.timeout));
  const unwanted = new AbortController();
  const ended = AbortSignal.any([deadline, unwanted.signal, ...(signal ? [signal] : [])]);
  const answer: RobotsAnswer = { url, status: null, failure: null, headers: {}, body: new Uint8Array() };
  try {
    const response = await send(url, { headers, redirect: 'manual', signal: ended });
    answer.status = response.status;
    response.headers.forEach((value, name) => {
      answer.headers[name] = value;
    });
    if (response.status < 300) answer.body = await startOf(response.body as Chunks);
    else unwanted.abort();
    return answer;
  } catch {
    signal?.throwIfAborted();
    const late: Failure = answer.status === null ? 'timeout' : 'slow-body';
    return { ...answer, failure: deadline.aborted ? late : 'network' };
  }
}

/** Stops at the limit, so an endless body costs no more than that. */
async function startOf(body: Chunks): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= ROBOTS_READ_LIMIT) break;
  }
  return new Uint8Array(await new Blob(chunks).slice(0, ROBOTS_READ_LIMIT).arrayBuffer());
}

const DEFAULT_TIMEOUT = 10_000;

export function checkedTimeout(timeout = DEFAULT_TIMEOUT): number {
  if (timeout > 0 && timeout <= 3_600_000) return Math.ceil(timeout);
  throw new RangeError('The timeout must be a number of milliseconds, above zero and up to an hour.');
}

/** `login` is `user:password` as in a URL, where an escape stands for one byte. */
export function basicAuthorization(login: string): string {
  const bytes = login.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  return `Basic ${btoa(bytes)}`;
}
