import { BlockList, isIP } from 'node:net';
import { quote } from '../../messages/quote.ts';

const RANGE = /^([\da-f:.]+)(?:\/(\d{1,3}))?$/i;
/** Amazon shows its JSON inside a web page. */
const RANGE_IN_PAGE = /prefix(?:"|&quot;)\s*:\s*(?:"|&quot;)([\da-f:./]+)/gi;

const familyOf = (address: string): 'ipv4' | 'ipv6' => (address.includes(':') ? 'ipv6' : 'ipv4');

/** Whether a text is one address, or a range in CIDR notation. */
export function isRange(text: string): boolean {
  const [, address = '', length = '0'] = RANGE.exec(text) ?? [];
  const version = isIP(address);
  return version !== 0 && Number(length) <= (version === 4 ? 32 : 128);
}

export class AddressRanges {
  private readonly list = new BlockList();

  /** Each must pass `isRange`. */
  constructor(ranges: readonly string[]) {
    for (const range of ranges) {
      const [address = '', length] = range.split('/');
      if (length === undefined) this.list.addAddress(address, familyOf(address));
      else this.list.addSubnet(address, Number(length), familyOf(address));
    }
  }

  has(address: string): boolean {
    return this.list.check(address, familyOf(address));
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
