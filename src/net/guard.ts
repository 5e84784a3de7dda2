import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { GuardOptions, Resolver } from './options.ts';

/** `link-local` is where clouds keep their metadata service: no site ever leads there. */
export type Scope = 'public' | 'private' | 'link-local';

interface Host {
  addresses: readonly string[];
  scope: Scope;
}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export function scopeOf(address: string): Scope {
  const parsed = ipaddr.process(address);
  const range = parsed.range();
  if (range === 'linkLocal') return 'link-local';
  return range === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6)) ? 'public' : 'private';
}

const systemResolver: Resolver = async (hostname) => {
  // Browsers send these to loopback (RFC 6761), while many systems do not know them.
  if (hostname.endsWith('.localhost')) return ['127.0.0.1', '::1'];
  return (await lookup(hostname, { all: true })).map(({ address }) => address);
};

/**
 * Decides where requests may go. Each name is resolved once, and connections get only the addresses that were judged,
 * so a name cannot turn private between the check and the connection.
 */
export class Guard {
  private readonly options: GuardOptions;
  private readonly hosts = new Map<string, Promise<Host>>();

  constructor(options: GuardOptions) {
    this.options = options;
  }

  async scope(url: URL): Promise<Scope> {
    return (await this.host(url.hostname)).scope;
  }

  /** `from` is the address whose redirect, link or sitemap led here, or null for one that the user gave. */
  async permits(scope: Scope, from: URL | null): Promise<boolean> {
    if (scope === 'public') return true;
    if (this.options.allowPrivate === false) return false;
    if (from === null) return true;
    return scope === 'private' && (await this.scope(from).catch(() => 'public')) !== 'public';
  }

  /** For sockets, in place of the system's look-up. */
  readonly lookup: LookupFunction = (hostname, { all }, done) => {
    this.host(hostname).then(
      ({ addresses }) => {
        const found = addresses.map((address) => ({ address, family: isIP(address) }));
        if (all) done(null, found);
        else done(null, found[0]?.address ?? '', found[0]?.family);
      },
      (error) => done(error, ''),
    );
  };

  private host(hostname: string): Promise<Host> {
    let host = this.hosts.get(hostname);
    if (host === undefined) {
      host = this.resolve(hostname.replace(/^\[|\]$/g, ''));
      this.hosts.set(hostname, host);
    }
    return host;
  }

  /** A name with any public address is public, and its other addresses are never used. */
  private async resolve(hostname: string): Promise<Host> {
    const { resolver = systemResolver, treatAsPublic = [] } = this.options;
    const ask = (): ReturnType<Resolver> => resolver(hostname);
    const all = isIP(hostname)
      ? [hostname]
      : await ask().catch((error) => (error?.code === 'EAI_AGAIN' ? ask() : Promise.reject(error)));
    for (const scope of ['public', 'private', 'link-local'] as const) {
      const addresses = all.filter((one) => (treatAsPublic.includes(one) ? 'public' : scopeOf(one)) === scope);
      if (addresses.length > 0) return { addresses, scope };
    }
    throw Object.assign(new Error(`${hostname} has no address.`), { code: 'ENOTFOUND' });
  }
}
