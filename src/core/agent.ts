import { type ReadingFacts, readingFacts } from '../crawlers/reading-facts.ts';
import type { Dialect } from '../model/robots-txt.ts';

/** A name or a User-Agent header, with the groups that it follows and how it reads them. */
export interface Agent {
  /** The registry's spelling, or else the name as given. */
  readonly name: string;
  readonly facts: ReadingFacts | null;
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
const cache = new Map<string, Agent>();

const factsByName = new Map(readingFacts.map((facts) => [facts.token.toLowerCase(), facts]));
const factsOf = (name: string): ReadingFacts | undefined => factsByName.get(name.toLowerCase());

/** Reads a crawler's name, or a whole User-Agent header. */
export function identify(agent: string): Agent {
  let identified = cache.get(agent);
  if (identified === undefined) {
    if (typeof agent !== 'string') throw new TypeError('The agent must be a crawler name or a User-Agent header.');
    const given = agent.trim();
    identified = PLAIN_NAME.test(given) ? identifyName(given) : identifyHeader(given);
    if (cache.size >= CACHE_SIZE) cache.clear();
    cache.set(agent, identified);
  }
  return identified;
}

/** The crawler with exactly this name, whatever characters it has. */
export function identifyName(name: string): Agent {
  const facts = factsOf(name);
  if (facts === undefined) return unregistered([name]);
  const lookupOrder = [facts.token, ...facts.fallbackTokens].map((token) => token.toLowerCase());
  if (facts.obeysWildcardGroup !== false) lookupOrder.push('*');
  return { name: facts.token, facts, dialect: facts.operator === 'Google' ? 'google' : 'rfc9309', lookupOrder };
}

function unregistered(names: readonly string[]): Agent {
  const lookupOrder = [...new Set([...names, '*'].map((name) => name.toLowerCase()))];
  return { name: names[0] ?? '*', facts: null, dialect: 'rfc9309', lookupOrder };
}

function identifyHeader(header: string): Agent {
  const parts = header.replace(NOT_A_NAME, '');
  const registered = parts.match(/[\w.-]+/g)?.find(factsOf);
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
