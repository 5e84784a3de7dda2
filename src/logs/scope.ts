import { LogError } from '../messages/en/log-errors.ts';
import type { LogSummary } from '../model/log-report.ts';
import { UNKNOWN_BOT } from '../model/user-agents.ts';
import type { LoggedRequest } from './formats/request.ts';
import { isoTime } from './formats/time.ts';
import { hashOf } from './hashes.ts';
import { TopCounter } from './top-counter.ts';

export interface ScopeOptions {
  /** Leaves out earlier requests. Text is in ISO 8601, and in UTC unless it says otherwise. */
  since?: Date | string | undefined;
  /** Where a log names hosts, leaves out requests for others. With or without `www.` is the same host. */
  host?: string | undefined;
}

const HOSTS_KEPT = 1000;
const HOSTS_SHOWN = 5;

/** A host or a URL, without what does not tell sites apart. */
export function siteOf(host: string): string {
  return host.toLowerCase().replace(/^(?:https?:\/\/)?(?:www\.)?|\.?(?::\d+)?(?:\/.*)?$/gs, '');
}

/** The host to look for in a site's logs. None for an IP address or localhost, which servers log under other names. */
export function namedHost(siteUrl: string): string | undefined {
  const { hostname } = new URL(siteUrl);
  return /^(?:[\d.]+|\[.*|localhost)$/.test(hostname) ? undefined : hostname;
}

export function timeText(time: number): string {
  return new Date(time).toISOString();
}

/** The requests in a part of a log. */
export interface ScopeCounts {
  requests: number;
  leftOut: LogSummary['leftOut'];
  firstSeen: number;
  lastSeen: number;
  /** By the host as it was logged. */
  hosts: Map<string, { site: string; requests: number }>;
}

export function noRequests(): ScopeCounts {
  const leftOut = { beforeSince: 0, otherHosts: 0, auditProbes: 0 };
  return { requests: 0, leftOut, firstSeen: Infinity, lastSeen: -Infinity, hosts: new Map() };
}

/** Decides which requests count. */
export class Scope {
  readonly since: number | null;
  readonly site: string | null;

  constructor({ since, host }: ScopeOptions) {
    this.since = since === undefined ? null : typeof since === 'string' ? isoTime(since.trim()) : since.getTime();
    if (Number.isNaN(this.since)) throw new LogError('log-bad-since', { value: String(since) });
    const site = host === undefined ? null : siteOf(host.trim());
    this.site = site && (URL.parse(`http://${site}`)?.hostname ?? site);
  }

  /** Adds the request to `counts` in any case. */
  admits({ host, time, userAgent }: LoggedRequest, counts: ScopeCounts): boolean {
    if (host !== '' && !this.isOwn(host, counts)) counts.leftOut.otherHosts++;
    else if (this.since !== null && time < this.since) counts.leftOut.beforeSince++;
    else {
      if (userAgent === UNKNOWN_BOT) counts.leftOut.auditProbes++;
      else counts.requests++;
      if (time < counts.firstSeen) counts.firstSeen = time;
      if (time > counts.lastSeen) counts.lastSeen = time;
      return true;
    }
    return false;
  }

  private isOwn(host: string, { hosts }: ScopeCounts): boolean {
    let counted = hosts.get(host);
    if (counted === undefined) {
      counted = { site: siteOf(host), requests: 0 };
      hosts.set(host, counted);
    }
    counted.requests++;
    return !this.site || counted.site === this.site;
  }
}

/** Adds up the parts. */
export class ScopeTotals {
  private readonly counts = noRequests();
  private readonly sites = new TopCounter(HOSTS_KEPT);

  add({ requests, leftOut, firstSeen, lastSeen, hosts }: ScopeCounts): void {
    const { counts } = this;
    counts.requests += requests;
    for (const key of ['beforeSince', 'otherHosts', 'auditProbes'] as const) counts.leftOut[key] += leftOut[key];
    counts.firstSeen = Math.min(counts.firstSeen, firstSeen);
    counts.lastSeen = Math.max(counts.lastSeen, lastSeen);
    for (const { site, requests } of hosts.values()) this.sites.add(hashOf(site), site, requests);
  }

  /** Takes back requests that were admitted. */
  discountProbes(requests: number): void {
    this.counts.requests -= requests;
    this.counts.leftOut.auditProbes += requests;
  }

  /** Throws if every request was for another host. */
  summary({ since, site }: Scope): Omit<LogSummary, 'logs' | 'skipped' | 'unreadable' | 'verification'> {
    const { requests, leftOut, firstSeen, lastSeen } = this.counts;
    const hosts = this.sites.top(HOSTS_SHOWN).map(({ text }) => text);
    const hasAny = Number.isFinite(firstSeen);
    if (site !== null && !hasAny && leftOut.beforeSince === 0)
      throw new LogError('log-no-such-host', { host: site, hosts });
    return {
      since: since === null ? null : timeText(since),
      host: site,
      requests,
      firstSeen: hasAny ? timeText(firstSeen) : null,
      lastSeen: hasAny ? timeText(lastSeen) : null,
      hosts,
      leftOut,
    };
  }
}
