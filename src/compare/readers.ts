import { type Identity, identify, identifyName } from '../core/agent.ts';
import type { Outline } from '../core/outline.ts';
import { crawlers } from '../crawlers/registry.ts';
import type { Dialect } from '../model/dialect.ts';

/** A crawler, with the dialect that it is judged in. The name `*` stands for those that no file names. */
export type Reader = Identity;

const unnamed = (dialect: Dialect): Reader => ({ name: '*', crawler: null, facts: null, dialect, lookupOrder: ['*'] });

export const UNNAMED: Record<Dialect, Reader> = { rfc9309: unnamed('rfc9309'), google: unnamed('google') };

/** No crawler is called "GPTBot, CCBot". */
const LIST_OF_NAMES = /^[\w.-]+(?: *, *[\w.*-]+)+$/;

const ALWAYS_READ: readonly Reader[] = [
  ...crawlers.map(({ token }) => identifyName(token)),
  UNNAMED.rfc9309,
  UNNAMED.google,
];

/**
 * Everyone whom these files can treat differently: each registered crawler, unnamed ones, and each other name.
 * Names come from the standard's reading only, since what Google makes of someone else's name is no crawler.
 */
export function readersOf(...standardOutlines: Outline[]): Reader[] {
  const readers = [...ALWAYS_READ];
  const seen = new Set(readers.map(({ name }) => name.toLowerCase()));
  for (const outline of standardOutlines) {
    for (const [name, [mention]] of outline.names()) {
      if (seen.has(name) || mention === undefined) continue;
      const reader = identify(outline.value(mention.agent).slice(0, name.length));
      const isList = LIST_OF_NAMES.test(reader.name);
      if (isList || seen.has(reader.name.toLowerCase())) continue;
      seen.add(reader.name.toLowerCase());
      readers.push(reader);
    }
  }
  return readers;
}
