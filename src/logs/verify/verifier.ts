import { LRUCache } from 'lru-cache';
import type { Crawler } from '../../model/crawler.ts';
import type { NetworkOptions } from '../../net/options.ts';
import { detached, type LoggedRequest } from '../formats/request.ts';
import { plainAddress } from './proxies.ts';
import { RangeSources } from './range-sources.ts';
import type { AddressRanges } from './ranges.ts';
import { type DnsResolver, ReverseDns, systemResolver, type Verification } from './reverse-dns.ts';

/** Each of the first three switches verification on. Only `verify` reaches out to the vendors and the system's DNS. */
export interface VerifyOptions {
  /** Fetches the address ranges that vendors publish, and looks up reverse DNS. */
  verify?: boolean | undefined;
  /** Files or URLs to use in place of a vendor's ranges, by the name of a crawler or an operator. */
  ranges?: Readonly<Record<string, string | readonly string[]>> | undefined;
  /** Replaces the system's DNS. */
  resolver?: DnsResolver | undefined;
  /** How ranges are fetched. */
  network?: NetworkOptions | undefined;
}

const ADDRESSES_KEPT = 20_000;
/** Many hosts zero the end of each address, for privacy. */
const SHORTENED = /\.0$|::$/;

/** Tells real crawlers from impostors. Any doubt, such as a failed look-up, counts for the crawler. */
export class Verifier {
  readonly sources: RangeSources;
  private readonly dns: ReverseDns | null;
  private readonly proxies: AddressRanges;
  private readonly outcomes = new LRUCache<string, Verification | Promise<Verification>>({ max: ADDRESSES_KEPT });

  private constructor({ verify = false, resolver, network = {} }: VerifyOptions, proxies: AddressRanges) {
    const dns = resolver ?? (verify ? systemResolver() : null);
    this.sources = new RangeSources(verify, network);
    this.dns = dns && new ReverseDns(dns);
    this.proxies = proxies;
  }

  /** Null if the options ask for no verification. */
  static async for(options: VerifyOptions, proxies: AddressRanges): Promise<Verifier | null> {
    const ranges = Object.entries(options.ranges ?? {});
    if (options.verify !== true && options.resolver === undefined && ranges.length === 0) return null;
    const verifier = new Verifier(options, proxies);
    for (const [name, sources] of ranges)
      for (const source of [sources].flat()) await verifier.sources.add(name, source);
    return verifier;
  }

  /** A promise only while the address is still being looked up, since most requests repeat a known one. */
  check(crawler: Crawler, { address, forwardedFor }: LoggedRequest): Verification | Promise<Verification> {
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
    const lists = await this.sources.of(crawler);
    if (lists.some((ranges) => ranges?.has(address))) return 'verified';
    if (this.proxies.has(address)) return 'proxy';
    if (SHORTENED.test(address)) return 'no-address';
    const domains = crawler.reverseDnsSuffixes;
    const byName = domains.length > 0 ? await this.dns?.check(address, domains) : undefined;
    if (byName !== undefined && byName !== 'impostor') return byName;
    if (lists.includes(null)) return 'lookup-failed';
    if (byName === undefined && lists.length === 0) return 'no-method';
    return isForwarded ? 'proxy' : 'impostor';
  }
}
