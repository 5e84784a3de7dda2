import ipaddr from 'ipaddr.js';
import pLimit from 'p-limit';
import type { Doubt } from '../../model/log-report.ts';
import { PROXY_DOMAINS, plainAddress } from './proxies.ts';

/** The part of `node:dns/promises` that is used. ENOTFOUND and ENODATA mean "no such record"; other errors, failure. */
export interface DnsResolver {
  resolvePtr(name: string): Promise<string[]>;
  resolve4(name: string): Promise<string[]>;
  resolve6(name: string): Promise<string[]>;
}

export type Verification = 'verified' | 'impostor' | Doubt;

const AT_ONCE = 32;
const MOST_LOOKUPS = 20_000;
/** After this many failures in a row the resolver is taken to be down, and is not waited for again. */
const MOST_FAILURES_IN_A_ROW = 64;
const MOST_NAMES = 4;

/** Node's `reverse` is of no use here: it reports a timeout or a server failure as "no such record". */
function reverseName(address: string): string {
  const bytes = ipaddr.parse(address).toByteArray();
  if (bytes.length === 4) return `${bytes.reverse().join('.')}.in-addr.arpa`;
  const digits = bytes.flatMap((byte) => [...byte.toString(16).padStart(2, '0')]);
  return `${digits.reverse().join('.')}.ip6.arpa`;
}

function isUnder(name: string, domains: readonly string[]): boolean {
  const dotted = `.${name.toLowerCase().replace(/\.$/, '')}`;
  return domains.some((domain) => dotted.endsWith(`.${domain}`));
}

async function records(lookup: Promise<string[]>): Promise<string[]> {
  try {
    return await lookup;
  } catch (error) {
    if (['ENOTFOUND', 'ENODATA'].includes((error as { code?: string }).code ?? '')) return [];
    throw error;
  }
}

/** Forward-confirmed reverse DNS: an address has a name under the vendor's domain, and that name has the address. */
export class ReverseDns {
  private readonly resolver: DnsResolver;
  private readonly limit = pLimit(AT_ONCE);
  private lookups = 0;
  private failuresInARow = 0;

  constructor(resolver: DnsResolver) {
    this.resolver = resolver;
  }

  check(address: string, domains: readonly string[]): Promise<Verification> {
    if (++this.lookups > MOST_LOOKUPS) return Promise.resolve('lookup-limit');
    return this.limit(async () => {
      if (this.failuresInARow >= MOST_FAILURES_IN_A_ROW) return 'lookup-failed';
      const outcome = await this.confirm(address, domains).catch(() => 'lookup-failed' as const);
      this.failuresInARow = outcome === 'lookup-failed' ? this.failuresInARow + 1 : 0;
      return outcome;
    });
  }

  private async confirm(address: string, domains: readonly string[]): Promise<Verification> {
    const { resolver } = this;
    const names = await records(resolver.resolvePtr(reverseName(address)));
    for (const name of names.filter((candidate) => isUnder(candidate, domains)).slice(0, MOST_NAMES)) {
      const addresses = await records(address.includes(':') ? resolver.resolve6(name) : resolver.resolve4(name));
      if (addresses.some((found) => plainAddress(found) === address)) return 'verified';
    }
    return names.some((name) => isUnder(name, PROXY_DOMAINS)) ? 'proxy' : 'impostor';
  }
}
