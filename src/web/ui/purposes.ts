import { groupBy } from '../../core/group-by.ts';
import type { Catalog } from '../../messages/catalog.ts';
import type { Crawler, Purpose } from '../../model/crawler.ts';

/** Crawlers under their purposes, in the registry's order but with the leftovers last. */
export function byPurpose(list: readonly Crawler[]): [Purpose, Crawler[]][] {
  return [...groupBy(list, ({ purpose }) => purpose)].sort(([a], [b]) => Number(a === 'other') - Number(b === 'other'));
}

export function purposeNames({ crawlers }: Catalog): Partial<Record<Purpose, string>> {
  return Object.fromEntries(Object.entries(crawlers.purposes).map(([purpose, { name }]) => [purpose, name]));
}
