export type ServerTarget = 'nginx' | 'apache' | 'caddy';

/** Why the server rules do not refuse a name that the file blocks. */
export type LeftOutReason = 'sends-no-requests' | 'partly-open' | 'not-ai' | 'retired' | 'unregistered';

export interface LeftOut {
  reason: LeftOutReason;
  agents: string[];
}

/** Lines of the file that stay a request. `unnamed-crawlers` is a whole-site block under `*`. */
export interface NotEnforced {
  kind: 'unnamed-crawlers' | 'paths' | 'crawl-delay' | 'signals';
  lines: number[];
}
