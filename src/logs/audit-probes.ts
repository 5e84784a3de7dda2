import { LRUCache } from 'lru-cache';
import type { Crawler } from '../model/crawler.ts';
import { UNKNOWN_BOT } from '../model/user-agents.ts';
import { detached } from './formats/request.ts';
import { plainAddress } from './verify/proxies.ts';
import type { AddressRanges } from './verify/ranges.ts';
import type { Visit } from './visits.ts';

const MINUTE = 60_000;
/** An audit that a server slows down can take this long between a request in its own name and the next. */
const MINUTES_AROUND = 3;
const MINUTES_KEPT = 10_000;
const ORIGINS_KEPT = 20;
const ANY_PROXY = 'proxy';

/**
 * Finds the requests of robotsproof's own audits, which borrow crawlers' headers. An audit always asks in its own name
 * too, so a probe is a crawler's request from the same address at about the same time.
 */
export class AuditProbes {
  private readonly originsByMinute = new LRUCache<number, Set<string>>({ max: MINUTES_KEPT });
  private readonly proxies: AddressRanges;

  constructor(proxies: AddressRanges) {
    this.proxies = proxies;
  }

  /** Notes a request if it is in robotsproof's own name, and says whether it is. */
  notice(request: Visit): boolean {
    if (request.userAgent !== UNKNOWN_BOT) return false;
    const origin = detached(this.originOf(request));
    for (let offset = -MINUTES_AROUND; offset <= MINUTES_AROUND; offset++) {
      const minute = Math.floor(request.time / MINUTE) + offset;
      const origins = this.originsByMinute.get(minute) ?? new Set();
      if (origins.size < ORIGINS_KEPT) this.originsByMinute.set(minute, origins.add(origin));
    }
    return true;
  }

  isProbe(request: Visit, crawler: Crawler): boolean {
    if (this.originsByMinute.size === 0) return false;
    const origins = this.originsByMinute.get(Math.floor(request.time / MINUTE));
    if (origins === undefined) return false;
    const origin = this.originOf(request);
    // Real crawlers come through a proxy too, so there the header must be the very one that audits send.
    const isShared = origin === ANY_PROXY || origin === '' || origin.startsWith('127.');
    return origins.has(origin) && (!isShared || crawler.userAgent === null || request.userAgent === crawler.userAgent);
  }

  /** One audit may arrive through several machines of a proxy, so those count as one origin. */
  private originOf({ address, forwardedFor }: Visit): string {
    if (forwardedFor !== '') return forwardedFor.replace(/,.*/s, '').slice(0, 60);
    const plain = plainAddress(address) ?? '';
    return plain !== '' && !plain.startsWith('127.') && this.proxies.has(plain) ? ANY_PROXY : plain;
  }
}
