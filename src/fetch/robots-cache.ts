import { LRUCache } from 'lru-cache';
import { type SiteAddress, siteAddress } from '../lists/site-address.ts';
import { cacheLifetime } from '../model/http.ts';
import { answerByFetch, type FetchRobotsOptions } from './fetch-robots.ts';
import { type FetchedRobots, type RobotsAnswer, toFetched } from './robots-answer.ts';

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
}

/** One robots.txt for each origin, for a crawler that visits many. */
export class RobotsCache<Options extends RobotsCacheOptions = RobotsCacheOptions> {
  protected readonly options: Options;
  private readonly entries: LRUCache<string, Entry, SiteAddress>;

  constructor(options: Options) {
    if (!options?.userAgent) throw new TypeError("RobotsCache needs your crawler's userAgent.");
    const { maxOrigins = 10_000, maxBytes = 32 * 1024 * 1024, maxAge = DAY } = options;
    this.options = options;
    this.entries = new LRUCache({
      max: maxOrigins,
      maxSize: maxBytes,
      sizeCalculation: ({ size }) => size,
      ttl: DAY,
      // The wall clock, which also runs while the machine sleeps.
      perf: { now: () => Date.now() },
      ttlResolution: 0,
      // An origin that is dropped while its request is under way still answers its callers.
      ignoreFetchAbort: true,
      fetchMethod: async (_origin, kept, { context, options: keeping }) => {
        const { entry, lifetime } = await this.refresh(context, kept);
        keeping.ttl = Math.max(1, Math.floor(Math.min(lifetime, maxAge, DAY)));
        return entry;
      },
    });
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

  protected request(address: SiteAddress): Promise<RobotsAnswer> {
    return answerByFetch(address, this.options);
  }

  private async current(address: SiteAddress): Promise<FetchedRobots> {
    return (await this.entries.forceFetch(address.origin, { context: address })).fetched;
  }

  private async refresh(address: SiteAddress, kept: Entry | undefined): Promise<{ entry: Entry; lifetime: number }> {
    const answer = await this.request(address);
    const entry = { fetched: toFetched(answer), size: answer.body.length + 1, fetchedAt: Date.now() };
    if (entry.fetched.state === 'unreachable') {
      const stillCounts = kept !== undefined && entry.fetchedAt - kept.fetchedAt < LAST_GOOD_COPY_LASTS;
      return { entry: stillCounts ? kept : entry, lifetime: MINUTE };
    }
    // Many servers say "do not cache" by default, which must not cost a request for each URL.
    return { entry, lifetime: (cacheLifetime(answer.headers) ?? DAY) * 1000 || MINUTE };
  }
}
