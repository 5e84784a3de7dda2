import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { plainAddress } from '../node.ts';
import { Refusal } from './refusal.ts';
import type { Limits } from './settings.ts';

const MINUTE = 60_000;
const CLIENTS_KEPT = 50_000;
const RETRY_SOON = { 'retry-after': '10' };

/** One subscriber has a whole IPv6 /64, so that counts as one client. */
export function clientKey(given: string): string {
  const address = plainAddress(given);
  return address === null ? 'unknown' : ipaddr.process(address).toByteArray().slice(0, 8).join('.');
}

/** Decides at once whether a client may have an audit. Nothing is ever queued. */
export class Admission {
  private readonly limits: Limits;
  private readonly requests = new LRUCache<string, number>({ max: CLIENTS_KEPT, ttl: MINUTE, noUpdateTTL: true });
  private readonly running = new Set<{ client: string }>();

  constructor(limits: Limits) {
    this.limits = limits;
  }

  /** Throws if the client has used up its minute. */
  countRequest(client: string): void {
    const count = (this.requests.get(client) ?? 0) + 1;
    this.requests.set(client, count);
    const { requestsPerMinute } = this.limits;
    if (count <= requestsPerMinute) return;
    const seconds = Math.max(1, Math.ceil(this.requests.getRemainingTTL(client) / 1000));
    const message = `One client may ask for ${requestsPerMinute} audits a minute. Try again in ${seconds} s.`;
    throw new Refusal('too-many-requests', message, { 'retry-after': String(seconds) });
  }

  /** Takes a place among the audits in flight, or throws. The result gives it back. */
  enter(client: string): () => void {
    const { audits, auditsPerClient } = this.limits;
    if ([...this.running].filter((place) => place.client === client).length >= auditsPerClient) {
      const message = `One client may run ${auditsPerClient} audits at once. Wait for one to end.`;
      throw new Refusal('too-many-requests', message, RETRY_SOON);
    }
    if (this.running.size >= audits)
      throw new Refusal('busy', 'The server is running as many audits as it may. Try again shortly.', RETRY_SOON);
    const place = { client };
    this.running.add(place);
    return () => this.running.delete(place);
  }
}
