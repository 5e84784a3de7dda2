import { LogError } from '../messages/en/log-errors.ts';
import type { LogSummary } from '../model/log-report.ts';
import type { LoggedRequest } from './formats/request.ts';
import { isoTime } from './formats/time.ts';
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

/** Decides which requests count, and keeps the totals. */
export class Scope {
  private readonly since: number | null;
  private readonly site: string | null;
  private readonly sites = new TopCounter(HOSTS_KEPT);
  private readonly leftOut = { beforeSince: 0, otherHosts: 0, auditProbes: 0 };
  private requests = 0;
  private firstSeen = Number.POSITIVE_INFINITY;
  private lastSeen = Number.NEGATIVE_INFINITY;
  private lastHost = '';
  private lastSite = '';

  constructor({ since, host }: ScopeOptions) {
    this.since = since === undefined ? null : typeof since === 'string' ? isoTime(since.trim()) : since.getTime();
    if (Number.isNaN(this.since)) throw new LogError('log-bad-since', { value: String(since) });
    const site = host === undefined ? null : siteOf(host.trim());
    this.site = site && (URL.parse(`http://${site}`)?.hostname ?? site);
  }

  admits({ host, time }: LoggedRequest): boolean {
    if (host !== '' && !this.isOwn(host)) this.leftOut.otherHosts++;
    else if (this.since !== null && time < this.since) this.leftOut.beforeSince++;
    else {
      this.requests++;
      if (time < this.firstSeen) this.firstSeen = time;
      if (time > this.lastSeen) this.lastSeen = time;
      return true;
    }
    return false;
  }

  /** Takes back requests that were admitted. */
  discountProbes(requests: number): void {
    this.requests -= requests;
    this.leftOut.auditProbes += requests;
  }

  /** Throws if every request was for another host. */
  summary(): Omit<LogSummary, 'logs' | 'skipped' | 'unreadable' | 'verification'> {
    const { site, requests, leftOut } = this;
    const hosts = this.sites.top(HOSTS_SHOWN).map(({ key }) => key);
    const hasAny = Number.isFinite(this.firstSeen);
    if (site !== null && !hasAny && leftOut.beforeSince === 0)
      throw new LogError('log-no-such-host', { host: site, hosts });
    return {
      since: this.since === null ? null : timeText(this.since),
      host: site,
      requests,
      firstSeen: hasAny ? timeText(this.firstSeen) : null,
      lastSeen: hasAny ? timeText(this.lastSeen) : null,
      hosts,
      leftOut,
    };
  }

  private isOwn(host: string): boolean {
    if (host !== this.lastHost) [this.lastHost, this.lastSite] = [host, siteOf(host)];
    this.sites.add(this.lastSite);
    return !this.site || this.lastSite === this.site;
  }
}
