import ipaddr from 'ipaddr.js';
import { LogError } from '../../messages/en/log-errors.ts';
import { AddressRanges, isRange } from './ranges.ts';

const LOCAL = `
  0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.168.0.0/16 ::/127 fc00::/7 fe80::/10`;
const CLOUDFLARE = `
  103.21.244.0/22 103.22.200.0/22 103.31.4.0/22 104.16.0.0/13 104.24.0.0/14 108.162.192.0/18 131.0.72.0/22
  141.101.64.0/18 162.158.0.0/15 172.64.0.0/13 173.245.48.0/20 188.114.96.0/20 190.93.240.0/20 197.234.240.0/22
  198.41.128.0/17 2400:cb00::/32 2405:8100::/32 2405:b500::/32 2606:4700::/32 2803:f800::/32 2a06:98c0::/29
  2c0f:f248::/32`;
const FASTLY = `
  23.235.32.0/20 43.249.72.0/22 103.244.50.0/24 103.245.222.0/23 103.245.224.0/24 104.156.80.0/20 140.248.64.0/18
  140.248.128.0/17 146.75.0.0/17 151.101.0.0/16 157.52.64.0/18 167.82.0.0/16 172.111.64.0/18 185.31.16.0/22
  199.27.72.0/21 199.232.0.0/16 2a04:4e40::/32 2a04:4e42::/32`;
const GOOGLE_LOAD_BALANCERS = '35.191.0.0/16 130.211.0.0/22';

/** CDNs whose ranges are too many to list, by the reverse names of their addresses. */
export const PROXY_DOMAINS: readonly string[] = ['cloudfront.net', 'akamaitechnologies.com'];

/** Addresses that stand for someone behind them: local ones, well-known proxies, and the user's own. */
export function proxyRanges(own: readonly string[] = []): AddressRanges {
  const ranges = own.map((range) => range.trim());
  const value = ranges.find((range) => !isRange(range));
  if (value !== undefined) throw new LogError('proxy-unreadable', { value });
  const known = [LOCAL, CLOUDFLARE, FASTLY, GOOGLE_LOAD_BALANCERS].flatMap((list) => list.trim().split(/\s+/));
  return new AddressRanges([...known, ...ranges]);
}

/** A logged address in one spelling, without port or zone. Null for a host name or anything else. */
export function plainAddress(logged: string): string | null {
  const address = logged.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2').replace(/%.*/, '');
  return isRange(address) && ipaddr.isValid(address) ? ipaddr.process(address).toString() : null;
}
