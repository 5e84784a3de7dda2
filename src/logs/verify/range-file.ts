import { quote } from '../../messages/quote.ts';
import { AddressRanges, isRange } from './ranges.ts';
import type { RangeList } from './verifier.ts';

export interface RangeFile {
  listFor(token: string): RangeList;
}

/** A SAIL document, in which an operator lists the addresses of each of its services. */
interface Sail {
  services?: { name?: string; exhaustive?: boolean; prefix_sets?: string[] }[];
  prefix_sets?: { name?: string; ipv4_prefixes?: string[]; ipv6_prefixes?: string[] }[];
}

const SAIL_TABLE = /^\s*\[\[\s*prefix_sets\s*\]\]/m;
const PREFIX_IN_PAGE = /prefix(?:es)?"\s*:\s*"([\da-f:./]+)"/gi;

/** Reads a vendor's JSON, whatever its keys, a web page that shows such JSON, SAIL, or a plain list. Throws if it is none. */
export async function readRangeFile(bytes: Uint8Array): Promise<RangeFile> {
  const text = new TextDecoder().decode(bytes).trim();
  if (SAIL_TABLE.test(text)) return inSail(text);
  const ranges = /^[[{]/.test(text) ? inJson(text) : text.startsWith('<') ? await inPage(text) : inList(text);
  if (ranges.length === 0) throw new Error('it holds no address');
  const list = { ranges: new AddressRanges(ranges), isComplete: true };
  return { listFor: () => list };
}

function inJson(text: string): string[] {
  const ranges: string[] = [];
  JSON.parse(text, (_, value) => {
    if (typeof value === 'string' && isRange(value.trim())) ranges.push(value.trim());
    return value;
  });
  return ranges;
}

/** Amazon shows its JSON inside a web page, where it may be escaped and highlighted. */
async function inPage(page: string): Promise<string[]> {
  const { Parser } = await import('htmlparser2');
  const texts: string[] = [];
  new Parser({ ontext: (text) => texts.push(text) }).end(page);
  return [...texts.join('').matchAll(PREFIX_IN_PAGE)].map(([, range = '']) => range).filter(isRange);
}

function inList(text: string): string[] {
  return allRanges(text.replace(/#.*/g, '').match(/[^\s,;]+/g) ?? []);
}

/** An entry that was skipped in silence would turn real crawlers into impostors. */
function allRanges(words: string[]): string[] {
  const stray = words.find((word) => !isRange(word));
  if (stray !== undefined) throw new Error(`${quote(String(stray))} is neither an address nor a range`);
  return words;
}

async function inSail(text: string): Promise<RangeFile> {
  const { parse } = await import('smol-toml');
  const { services = [], prefix_sets: sets = [] } = parse(text) as Sail;
  const lists = new Map<string | undefined, RangeList>();
  for (const { name, exhaustive, prefix_sets: names = [] } of services) {
    const own = sets.filter((set) => names.includes(set.name ?? ''));
    const ranges = allRanges(own.flatMap((set) => [...(set.ipv4_prefixes ?? []), ...(set.ipv6_prefixes ?? [])]));
    if (ranges.length > 0)
      lists.set(name?.toLowerCase(), { ranges: new AddressRanges(ranges), isComplete: exhaustive === true });
  }
  if (lists.size === 0) throw new Error('it holds no service with an address');
  const unlisted = { ranges: new AddressRanges([]), isComplete: false };
  return { listFor: (token) => lists.get(token.toLowerCase()) ?? unlisted };
}
