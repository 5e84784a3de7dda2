import { LRUCache } from 'lru-cache';
import { type SiteAddress, siteAddress } from '../lists/site-address.ts';
import { cacheLifetime } from './answer.ts';
import { type FetchedRobots, type FetchRobotsOptions, fetchRobotsAnswer, toFetched } from './fetch-robots.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** RFC 9309's example of how long a server may fail before its last file stops counting. */
const LAST_GOOD_COPY_LASTS = 30 * DAY;

export interface RobotsCacheOptions extends FetchRobotsOptions {
  /** Your crawler's User-Agent header. Its name chooses the rules. */
  userAgent: string;
  /** In milliseconds. Never more than 24 hours, which is the default. */
  maxAge?: number | undefined;
  /** Past either bound, the origins that were used longest ago are dropped. */
  maxOrigins?: number | undefined;
  maxBytes?: number | undefined;
}

interface Entry {
  fetched: FetchedRobots;
  size: number;
  fetchedAt: number;
  expiresAt: number;
}

/** One robots.txt for each origin, for a crawler that visits many. */
export class RobotsCache {
  private readonly options: RobotsCacheOptions;
  private readonly entries: LRUCache<string, Entry>;
  private readonly pending = new Map<string, Promise<Entry>>();

  constructor(options: RobotsCacheOptions) {
    if (!options?.userAgent) throw new TypeError("RobotsCache needs your crawler's userAgent.");
    const { maxOrigins: max = 10_000, maxBytes: maxSize = 32 * 1024 * 1024 } = options;
    this.options = options;
    this.entries = new LRUCache({ max, maxSize, sizeCalculation: ({ size }) => size });
  }

  /** How many origins are kept. */
  get size(): number {
    return this.entries.size;
  }

  async isAllowed(url: string | URL): Promise<boolean> {
    const address = siteAddress(String(url));
    return (await this.current(address)).robots.isAllowed(address.url, this.options.userAgent);
  }

  /** The file that governs a URL: while its server fails, the last good one. */
  async get(url: string | URL): Promise<FetchedRobots> {
    return this.current(siteAddress(String(url)));
  }

  private async current(address: SiteAddress): Promise<FetchedRobots> {
    const { origin } = address;
    const kept = this.entries.get(origin);
    if (kept !== undefined && Date.now() < kept.expiresAt) return kept.fetched;
    const pending = this.pending.get(origin) ?? this.refresh(address, kept).finally(() => this.pending.delete(origin));
    this.pending.set(origin, pending);
    return (await pending).fetched;
  }

  private async refresh(address: SiteAddress, kept: Entry | undefined): Promise<Entry> {
    const answer = await fetchRobotsAnswer(address, this.options);
    const fetched = toFetched(answer);
    const now = Date.now();
    const hasFailed = fetched.state === 'unreachable';
    // Many servers say "do not cache" by default, which must not cost a request for each URL.
    const lifetime = hasFailed ? MINUTE : (cacheLifetime(answer.headers) ?? DAY) * 1000 || MINUTE;
    const expiresAt = now + Math.min(lifetime, this.options.maxAge ?? DAY, DAY);
    const entry =
      hasFailed && kept !== undefined && now - kept.fetchedAt < LAST_GOOD_COPY_LASTS
        ? { ...kept, expiresAt }
        : { fetched, size: answer.body.length + 1, fetchedAt: now, expiresAt };
    this.entries.set(address.origin, entry);
    return entry;
  }
}
