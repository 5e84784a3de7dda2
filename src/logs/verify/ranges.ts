import ipaddr from 'ipaddr.js';
import { quote } from '../../messages/quote.ts';

const RANGE = /^([\da-f:.]+)(?:\/(\d{1,3}))?$/i;
/** Amazon shows its JSON inside a web page. */
const RANGE_IN_PAGE = /prefix(?:"|&quot;)\s*:\s*(?:"|&quot;)([\da-f:./]+)/gi;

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

/** The ranges in a vendor's JSON, whatever its keys, or in a list with one on each line. Throws if there are none. */
export function readRanges(bytes: Uint8Array): string[] {
  const text = new TextDecoder().decode(bytes).trim();
  const ranges = /^[[{]/.test(text) ? inJson(text) : text.startsWith('<') ? inPage(text) : inList(text);
  if (ranges.length === 0) throw new Error('it holds no address');
  return ranges;
}

function inJson(text: string): string[] {
  const ranges: string[] = [];
  JSON.parse(text, (_, value) => {
    if (typeof value === 'string' && isRange(value.trim())) ranges.push(value.trim());
    return value;
  });
  return ranges;
}

function inPage(text: string): string[] {
  return [...text.matchAll(RANGE_IN_PAGE)].map(([, range = '']) => range).filter(isRange);
}

/** A line that was skipped in silence would turn real crawlers into impostors. */
function inList(text: string): string[] {
  const words = text.replace(/#.*/g, '').match(/[^\s,;]+/g) ?? [];
  const stray = words.find((word) => !isRange(word));
  if (stray !== undefined) throw new Error(`${quote(stray)} is neither an address nor a range`);
  return words;
}
