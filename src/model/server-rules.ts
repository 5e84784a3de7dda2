export type WebServer = 'nginx' | 'apache' | 'caddy';
export type ServerTarget = WebServer | 'cloudflare';

/** Why the server rules do not refuse a name that the file blocks. */
export type LeftOutReason = 'sends-no-requests' | 'partly-open' | 'not-ai' | 'retired' | 'unregistered' | 'no-room';

export interface LeftOut {
  reason: LeftOutReason;
  agents: string[];
}

/** Lines of the file that stay a request. `unnamed-crawlers` is a whole-site block under `*`. */
export interface NotEnforced {
  kind: 'unnamed-crawlers' | 'paths' | 'crawl-delay' | 'signals';
  lines: number[];
}

/** How much of a file the rules enforce. */
export interface Coverage {
  /** The AI crawlers that get status 403 on the whole site. */
  refused: string[];
  /** Those that get it on the paths that the file closes to them. Only Cloudflare's rule has any. */
  partlyRefused: string[];
  leftOut: LeftOut[];
  notEnforced: NotEnforced[];
}
