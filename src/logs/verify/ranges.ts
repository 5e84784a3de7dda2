import ipaddr from 'ipaddr.js';

const RANGE = /^([\da-f:.]+)(?:\/(\d{1,3}))?$/i;

/** Whether a text is one address, or a range in CIDR notation. */
export function isRange(text: string): boolean {
  const [, address = '', length = '0'] = RANGE.exec(text) ?? [];
  if (address.includes(':')) return ipaddr.IPv6.isValid(address) && Number(length) <= 128;
  return ipaddr.IPv4.isValidFourPartDecimal(address) && Number(length) <= 32;
}

export class AddressRanges {
  private readonly subnets: [ipaddr.IPv4 | ipaddr.IPv6, number][];

  /** Each must pass `isRange`. */
  constructor(ranges: readonly string[]) {
    const withLength = (range: string): string => `${range}/${range.includes(':') ? 128 : 32}`;
    this.subnets = ranges.map((range) => ipaddr.parseCIDR(range.includes('/') ? range : withLength(range)));
  }

  has(address: string): boolean {
    return ipaddr.subnetMatch(ipaddr.parse(address), { listed: this.subnets }) === 'listed';
  }
}
