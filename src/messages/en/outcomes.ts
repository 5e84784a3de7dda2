import type { Failure, Outcome, VendorWall } from '../../model/outcome.ts';

const FAILURES: Record<Failure, string> = {
  'no-such-host': 'the host name was not found',
  'connection-refused': 'the connection was refused',
  'connection-closed': 'the connection was closed without a whole answer',
  tls: 'the TLS certificate or handshake was not accepted',
  timeout: 'no answer came in time',
  'slow-body': 'the answer began but did not end in time',
  'out-of-time': "the audit's time for this site ran out",
  'bad-response': 'the answer was not valid HTTP, or could not be unpacked',
  network: 'the network failed',
  proxy: 'your own proxy, set in HTTPS_PROXY or HTTP_PROXY, could not be reached or refused the request',
  'private-address': 'it leads to a private address, which is not followed',
  'bad-redirect': 'a redirect names no usable address',
  'redirect-loop': 'its redirects go round in a loop',
  'too-many-redirects': 'it has too many redirects',
  'rate-limited': 'the server asked for a long pause, so it was not requested',
};

const UNSIGNED_WALLS = {
  login: 'a login page',
  challenge: 'a page that looks like a bot check',
  block: 'a page that says access is denied',
};

const WALLS: Record<VendorWall['kind'], (vendor: string) => string> = {
  challenge: (vendor) => `a challenge from ${vendor}`,
  block: (vendor) => `blocked by ${vendor}`,
  payment: (vendor) => `a demand for payment from ${vendor}`,
};

/** A phrase that can stand in brackets or after a colon. */
export function outcomeText({ status, failure, wall }: Outcome): string {
  if (wall?.vendor === null) return `HTTP ${status}, ${UNSIGNED_WALLS[wall.kind]}`;
  if (wall !== null) return `HTTP ${status}, ${WALLS[wall.kind](wall.vendor)}`;
  return failure === null ? `HTTP ${status}` : FAILURES[failure];
}
