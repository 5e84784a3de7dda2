import { LRUCache } from 'lru-cache';
import type { Crawler } from '../../model/crawler.ts';
import { detached } from '../formats/request.ts';
import type { Visit } from '../visits.ts';
import { plainAddress } from './proxies.ts';
import type { AddressRanges } from './ranges.ts';
import { type DnsResolver, ReverseDns, type Verification } from './reverse-dns.ts';

/** The addresses that one file gives for a crawler. */
export interface RangeList {
  ranges: AddressRanges;
  /** False where the vendor says that the crawler has others too. */
  isComplete: boolean;
}

export interface RangeSources {
  readonly failed: { source: string; detail: string }[];
  /** A crawler's lists, with null for each that could not be had. */
  of(crawler: Crawler): Promise<(RangeList | null)[]>;
}

/** What verification needs from outside. */
export interface Lookups {
  ranges: RangeSources;
  resolver: DnsResolver | null;
}

const ADDRESSES_KEPT = 20_000;
/** Many hosts zero the end of each address, for privacy. */
const SHORTENED = /\.0$|::$/;
/** Claude Code sends Claude-User's name from its user's own machine. */
const LOCAL_TOOL = /\bclaude-code\//i;

/** Tells real crawlers from impostors. Any doubt, such as a failed look-up, counts for the crawler. */
export class Verifier {
  readonly ranges: RangeSources;
  private readonly dns: ReverseDns | null;
  private readonly proxies: AddressRanges;
  private readonly outcomes = new LRUCache<string, Verification | Promise<Verification>>({ max: ADDRESSES_KEPT });

  constructor({ ranges, resolver }: Lookups, proxies: AddressRanges) {
    this.ranges = ranges;
    this.dns = resolver && new ReverseDns(resolver);
    this.proxies = proxies;
  }

  /** A promise only while the address is still being looked up, since most requests repeat a known one. */
  check(crawler: Crawler, { address, forwardedFor, userAgent }: Visit): Verification | Promise<Verification> {
    if (LOCAL_TOOL.test(userAgent)) return 'user-machine';
    // Where the server has put the forwarded address in the client's place, it stands in both fields.
    const isForwarded = forwardedFor !== '' && !forwardedFor.split(/[, ]+/).includes(address);
    const key = `${crawler.token} ${isForwarded} ${address}`;
    const known = this.outcomes.get(key);
    if (known !== undefined) return known;
    const kept = detached(key);
    const pending = this.judge(crawler, plainAddress(address), isForwarded).then((outcome) => {
      this.outcomes.set(kept, outcome);
      return outcome;
    });
    this.outcomes.set(kept, pending);
    return pending;
  }

  private async judge(crawler: Crawler, address: string | null, isForwarded: boolean): Promise<Verification> {
    if (address === null) return 'no-address';
    const lists = await this.ranges.of(crawler);
    if (lists.some((list) => list?.ranges.has(address))) return 'verified';
    if (this.proxies.has(address)) return 'proxy';
    if (SHORTENED.test(address)) return 'no-address';
    const domains = crawler.reverseDnsSuffixes;
    const byName = domains.length > 0 ? await this.dns?.check(address, domains) : undefined;
    if (byName !== undefined && byName !== 'impostor') return byName;
    if (lists.includes(null)) return 'lookup-failed';
    if (byName === undefined && !lists.some((list) => list?.isComplete)) return 'no-method';
    return isForwarded ? 'proxy' : 'impostor';
  }
}
