import type { ServerVerdict } from './audit-verdicts.ts';

/** Why a request brought no usable answer. */
export type Failure =
  | 'no-such-host'
  | 'connection-refused'
  | 'connection-closed'
  | 'tls'
  | 'timeout'
  | 'slow-body'
  /** The deadline for the whole site passed first. */
  | 'out-of-time'
  | 'bad-response'
  | 'network'
  /** The user's own proxy could not be reached, or would not pass the request on. It says nothing of the site. */
  | 'proxy'
  | 'private-address'
  | 'bad-redirect'
  | 'redirect-loop'
  | 'too-many-redirects'
  /** The request was not sent, because the server had asked for a longer pause than is waited for. */
  | 'rate-limited';

/** A firewall's own answer. A vendor that is merely in front of a site is no wall. */
export type Wall = VendorWall | { vendor: null; kind: 'challenge' | 'login' | 'block' };

export interface VendorWall {
  vendor: string;
  kind: 'challenge' | 'block' | 'payment';
}

/** What came back for a request. */
export interface Outcome {
  status: number | null;
  failure: Failure | null;
  wall: Wall | null;
}

export function outcomeOf({ status, failure, wall }: Outcome): Outcome {
  return { status, failure, wall };
}

/** 444 is nginx closing the connection. 405 and 406 are what AWS's and Fastly's firewalls answer. */
const REFUSALS = new Set([401, 402, 403, 405, 406, 429, 444, 451]);

/** Whether a status says by itself that the client was turned away. */
export function isRefusal(status: number | null): boolean {
  return status !== null && REFUSALS.has(status);
}

/** For a log, where the status is all there is. 202 is left out: to a crawler it is a firewall's challenge. */
export function isServed(status: number): boolean {
  return (status >= 200 && status < 300 && status !== 202) || status === 304;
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
  return outcome.wall !== null || isRefusal(outcome.status) || isRateLimited(outcome);
}

/** A probe is a plain request, so a client error that is not about the page is the server's refusal. */
export function serverVerdict({ status, failure, wall }: Outcome): ServerVerdict {
  if (wall !== null) return wall.kind === 'challenge' ? 'challenged' : 'refused';
  if (failure === 'rate-limited' || failure === 'out-of-time' || failure === 'proxy') return 'not-probed';
  if (failure !== null || status === null || status >= 500 || status === 408) return 'error';
  if (status === 404 || status === 410) return 'not-found';
  if (status >= 400) return 'refused';
  return status >= 300 ? 'error' : 'served';
}
