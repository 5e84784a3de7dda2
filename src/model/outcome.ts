/** Why a request brought no usable answer. */
export type Failure =
  | 'no-such-host'
  | 'connection-refused'
  | 'connection-closed'
  | 'tls'
  | 'timeout'
  | 'slow-body'
  | 'bad-response'
  | 'network'
  | 'private-address'
  | 'bad-redirect'
  | 'redirect-loop'
  | 'too-many-redirects'
  /** The request was not sent, because the server had asked for a longer pause than is waited for. */
  | 'rate-limited';

/** A firewall's own answer. A vendor that is merely in front of a site is no wall. */
export type Wall = VendorWall | { vendor: null; kind: 'challenge' | 'login' };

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
