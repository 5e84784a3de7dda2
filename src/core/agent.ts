import type { Crawler } from '../crawlers/crawler.ts';
import { findCrawler } from '../crawlers/registry.ts';
import type { Dialect } from './dialect.ts';

/** Who is asking. */
export interface Identity {
  /** The registry's spelling, or else the name as given. */
  readonly name: string;
  readonly crawler: Crawler | null;
  readonly dialect: Dialect;
  /** The lower-case names to look for in a file. The first that has a group decides. */
  readonly lookupOrder: readonly string[];
}

const PLAIN_NAME = /^[^/();]*$/;
/** Parts of a header that can hold another crawler's name: addresses, and "like TwitterBot". */
const NOT_A_NAME = /(?:https?:\/\/|www\.|@|\blike )[^\s;,)]*/gi;
const BROWSER_PART =
  /^(?:mozilla|applewebkit|chrom(?:e|ium)|safari|gecko|firefox|version|mobile|build|edg\w*|opr|opera|trident|msie|khtml)\b/i;
const CACHE_SIZE = 1000;
const cache = new Map<string, Identity>();

/** Reads a crawler's name, or a whole User-Agent header. */
export function identify(agent: string): Identity {
  let identity = cache.get(agent);
  if (identity === undefined) {
    if (typeof agent !== 'string') throw new TypeError('The agent must be a crawler name or a User-Agent header.');
    const given = agent.trim();
    identity = PLAIN_NAME.test(given) ? identifyName(given) : identifyHeader(given);
    if (cache.size >= CACHE_SIZE) cache.clear();
    cache.set(agent, identity);
  }
  return identity;
}

/** The crawler with exactly this name, whatever characters it has. */
export function identifyName(name: string): Identity {
  const crawler = findCrawler(name);
  if (crawler === undefined) return unregistered([name]);
  const lookupOrder = [crawler.token, ...crawler.fallbackTokens].map((token) => token.toLowerCase());
  if (crawler.obeysWildcardGroup !== false) lookupOrder.push('*');
  return { name: crawler.token, crawler, dialect: crawler.operator === 'Google' ? 'google' : 'rfc9309', lookupOrder };
}

function unregistered(names: readonly string[]): Identity {
  const lookupOrder = [...new Set([...names, '*'].map((name) => name.toLowerCase()))];
  return { name: names[0] ?? '*', crawler: null, dialect: 'rfc9309', lookupOrder };
}

function identifyHeader(header: string): Identity {
  const parts = header.replace(NOT_A_NAME, '');
  const registered = parts.match(/[\w.-]+/g)?.find(findCrawler);
  if (registered !== undefined) return identifyName(registered);
  const product = productName(parts);
  return unregistered(product === undefined ? [header] : [product, header, product.replace(/ .*/, '')]);
}

/** The name at the start of a header, or else after "compatible;", or else before a version number. */
function productName(header: string): string | undefined {
  const candidates = [
    /^[\w.-][\w. -]*/.exec(header)?.[0],
    /compatible[;)] *([\w.-][\w. -]*)/i.exec(header)?.[1],
    ...(header.match(/(?<![\w.-])[\w.-]+(?=\/)/g) ?? []),
  ];
  return candidates.find((name) => name !== undefined && !BROWSER_PART.test(name))?.trim();
}
