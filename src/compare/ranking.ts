import { parse } from '../core/robots.ts';
import type { RobotsInput } from '../core/source.ts';
import { maskedStrictly } from '../model/masking.ts';
import { maskQuery } from '../model/path-masking.ts';
import { unregisteredNames } from './agents.ts';
import { Audiences } from './audiences.ts';
import { type ChangeRow, groupChanges, toRow } from './change-rows.ts';
import { type Comparison, compare } from './compare.ts';

/** What a change is held against. */
export interface Traffic {
  /** URLs or paths, all at once or in batches. One that is repeated counts once. */
  urls?: Iterable<string> | AsyncIterable<readonly string[]> | undefined;
  /** Hands over each real request, as `crawlerRequests` does with these options. */
  requests?: ((count: CountRequest, options: { names: string[] }) => Promise<unknown>) | undefined;
}

/** `token` is a crawler's name in the registry, or one of `names`. */
type CountRequest = (request: { token: string; path: string }) => void;

/** Null for what was not given. */
export interface TrafficCounts {
  urls: number | null;
  requests: number | null;
}

export interface RankedChange extends ChangeRow {
  /** The listed URLs on which it changes a verdict, and the requests whose own crawler it changes one for. */
  hits: TrafficCounts;
  /** The first few of those. Logins, tokens and all values in a logged query are masked. */
  examples: string[];
}

export interface Ranking {
  total: TrafficCounts;
  /** The URLs and requests on which a verdict changes. */
  hits: TrafficCounts;
  /** By requests, then by URLs, then the gravest first. */
  changes: RankedChange[];
}

export interface RankedComparison extends Comparison {
  ranking: Ranking;
}

const EXAMPLES_KEPT = 3;
/** So that a list of any length fits in memory. */
const URLS_REMEMBERED = 100_000;

/** Compares two files, and ranks each proved change by the listed URLs and real requests that it hits. */
export async function rankChanges(
  before: RobotsInput,
  after: RobotsInput,
  traffic: Traffic,
): Promise<RankedComparison> {
  const { urls, requests } = traffic;
  const none = (): TrafficCounts => ({ urls: urls ? 0 : null, requests: requests ? 0 : null });
  const comparison = compare(before, after);
  const audiences = new Audiences<RankedChange>(parse(before), parse(after));
  const ranking: Ranking = { total: none(), hits: none(), changes: [] };
  for (const same of groupChanges(comparison.changes)) {
    const row = { ...toRow(same), hits: none(), examples: [] };
    ranking.changes.push(row);
    for (const change of same) audiences.add(change, row);
  }

  const batches = urls !== undefined && Symbol.asyncIterator in urls ? urls : [[...(urls ?? [])]];
  const seen = new Set<string>();
  const isNew = (url: string): boolean => !seen.has(url) && (seen.size === URLS_REMEMBERED || Boolean(seen.add(url)));
  for await (const batch of batches) countUrls(batch.filter(isNew), audiences, ranking);
  const countRequest: CountRequest = ({ token, path }) => {
    add(ranking.total, 'requests', 1);
    const row = audiences.byAgent.get(token)?.changeOn(path);
    if (row === undefined) return;
    add(ranking.hits, 'requests', 1);
    if (row === null) return;
    add(row.hits, 'requests', 1);
    keepExample(row, () => maskQuery(path));
  };
  await requests?.(countRequest, { names: unregisteredNames(before, after) });
  const lead = (a: RankedChange, b: RankedChange, key: keyof TrafficCounts): number =>
    (b.hits[key] ?? 0) - (a.hits[key] ?? 0);
  ranking.changes.sort((a, b) => lead(a, b, 'requests') || lead(a, b, 'urls'));
  return { ...comparison, ranking };
}

/** A URL counts once for a change, however many crawlers it changes for. */
function countUrls(urls: readonly string[], audiences: Audiences<RankedChange>, ranking: Ranking): void {
  const placesByRow = new Map<RankedChange, Set<number>>();
  const hitPlaces = new Set<number>();
  for (const audience of audiences.byGroups.values()) {
    for (const [place, url] of urls.entries()) {
      const row = audience.changeOn(url);
      if (row !== undefined) hitPlaces.add(place);
      if (!row) continue;
      placesByRow.set(row, (placesByRow.get(row) ?? new Set<number>()).add(place));
      keepExample(row, () => maskedStrictly(url));
    }
  }
  add(ranking.total, 'urls', urls.length);
  add(ranking.hits, 'urls', hitPlaces.size);
  for (const [row, places] of placesByRow) add(row.hits, 'urls', places.size);
}

function add(counts: TrafficCounts, key: keyof TrafficCounts, amount: number): void {
  if (counts[key] !== null) counts[key] += amount;
}

function keepExample({ examples }: RankedChange, shown: () => string): void {
  if (examples.length < EXAMPLES_KEPT && !examples.includes(shown())) examples.push(shown());
}
