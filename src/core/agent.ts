import { findCrawler } from '../crawlers/registry.ts';
import type { Crawler } from '../model/crawler.ts';
import { type Lookup, lookupFor, lookupForName } from './lookup.ts';

/** Who is asking, with the registry's whole record. `parse` does without, to stay small. */
export interface Identity extends Lookup {
  readonly crawler: Crawler | null;
}

/** Reads a crawler's name, or a whole User-Agent header. */
export function identify(agent: string): Identity {
  return withRecord(lookupFor(agent));
}

/** The crawler with exactly this name, whatever characters it has. */
export function identifyName(name: string): Identity {
  return withRecord(lookupForName(name));
}

function withRecord({ name, facts, dialect, lookupOrder }: Lookup): Identity {
  return { name, facts, dialect, lookupOrder, crawler: facts && (findCrawler(name) ?? null) };
}
