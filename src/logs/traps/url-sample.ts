import type { CrawlerTally } from '../crawler-tally.ts';
import { HASH_RANGE } from '../hashes.ts';
import type { Visit } from '../visits.ts';
import { isMissing, type Kept, Sample, type Stratum } from './sample.ts';

const CRAWLERS_KEPT = 12;
const NO_TALLIES: readonly CrawlerTally[] = [];
/** Up to so many URLs are all studied for shapes. Of more, a sample is, to which each stratum gives its share. */
const [ALL_STUDIED, SAMPLE_STUDIED, FEWEST_OF_A_STRATUM] = [10_000, 3000, 100];

/** `failed` are those of crawlers that failed verification, and `unnamed` those with no crawler's name. */
type Amounts = Record<'requests' | 'bytes' | 'failedRequests' | 'failedBytes' | 'unnamed', number>;

interface Asked extends Kept, Amounts {
  tallies: readonly CrawlerTally[];
  isPage: boolean;
  isFound: boolean;
  pageSize: number;
}

/** A URL that stands for itself, or in a sample for several like it. Its amounts are then those of them all. */
export interface SampledUrl {
  path: string;
  /** How many URLs it stands for. */
  weight: number;
  /** Of known crawlers. */
  requests: number;
  bytes: number;
  tallies: readonly CrawlerTally[];
  unnamed: number;
  isPage: boolean;
  /** The server did not always say that there is no such page. */
  isFound: boolean;
  /** The bytes of its first whole answer, or 0. */
  pageSize: number;
}

/** What bots asked for, and browsers that came with no referrer, as bots that hide their name do. */
export class UrlSample extends Sample<Asked, Stratum<Asked> & Amounts> {
  add(visit: Visit, tally: CrawlerTally | null): void {
    const { path, status } = visit;
    if (path === '') return;
    const stratum = this.stratumFor(visit.stratum);
    const entry = this.entryFor(stratum, visit.hash, path);
    count(stratum, visit, tally);
    if (entry === undefined) return;
    count(entry, visit, tally);
    entry.isPage = visit.isPage;
    entry.isFound ||= !isMissing(status);
    if (status === 200 && entry.pageSize === 0) entry.pageSize = visit.bytes;
    if (tally !== null && entry.tallies.length < CRAWLERS_KEPT && !entry.tallies.includes(tally))
      // `push` would make room for 17.
      entry.tallies = entry.tallies.concat(tally);
  }

  /** The bytes of a page's first whole answer, or 0. Undefined unless the page was asked for and exists. */
  sizeOf(path: string): number | undefined {
    const entry = this.find(path);
    return entry?.isFound ? entry.pageSize : undefined;
  }

  get foundPaths(): string[] {
    return this.kept.filter(({ isFound, isPage }) => isFound && isPage).map(({ path }) => path);
  }

  /** All that were kept, and fewer to study. Each stratum's totals are exact, and are shared out among its sample. */
  urls(trustsFailed: boolean): { all: SampledUrl[]; studied: SampledUrl[] } {
    const strata = [...this.strata.values()];
    let most = ALL_STUDIED;
    const room = this.kept.length > ALL_STUDIED ? SAMPLE_STUDIED : ALL_STUDIED;
    const studiedUpTo = (): number => strata.reduce((sum, { entries }) => sum + Math.min(most, entries.length), 0);
    while (most > FEWEST_OF_A_STRATUM && studiedUpTo() > room) most *= 0.8;
    const [all, studied]: [SampledUrl[], SampledUrl[]] = [[], []];
    for (const stratum of strata) {
      const { entries, limit } = stratum;
      share(stratum, trustsFailed, all);
      const lower = limit * Math.min(1, most / entries.length);
      share({ ...stratum, limit: lower, entries: entries.filter(({ hash }) => hash < lower) }, trustsFailed, studied);
    }
    return { all, studied };
  }

  protected newStratum(): Stratum<Asked> & Amounts {
    return {
      limit: HASH_RANGE,
      entries: [],
      size: 0,
      requests: 0,
      bytes: 0,
      failedRequests: 0,
      failedBytes: 0,
      unnamed: 0,
    };
  }

  protected newEntry(hash: number, path: string): Asked {
    return {
      hash,
      path,
      requests: 0,
      bytes: 0,
      failedRequests: 0,
      failedBytes: 0,
      unnamed: 0,
      tallies: NO_TALLIES,
      isPage: false,
      isFound: false,
      pageSize: 0,
    };
  }
}

/** Adds a stratum's sample to `urls`. */
function share(stratum: Stratum<Asked> & Amounts, trustsFailed: boolean, urls: SampledUrl[]): void {
  const trust = Number(trustsFailed);
  const requestsIn = ({ requests, failedRequests }: Amounts): number => requests + failedRequests * trust;
  const bytesIn = ({ bytes, failedBytes }: Amounts): number => bytes + failedBytes * trust;
  const unnamedIn = ({ unnamed, failedRequests }: Amounts): number => unnamed + failedRequests * (1 - trust);
  const scaleOf = (amountIn: (amounts: Amounts) => number): number =>
    amountIn(stratum) / (stratum.entries.reduce((sum, entry) => sum + amountIn(entry), 0) || 1);
  const [requests, bytes, unnamed] = [scaleOf(requestsIn), scaleOf(bytesIn), scaleOf(unnamedIn)];
  for (const entry of stratum.entries)
    urls.push({
      path: entry.path,
      weight: HASH_RANGE / stratum.limit,
      requests: requestsIn(entry) * requests,
      bytes: bytesIn(entry) * bytes,
      unnamed: unnamedIn(entry) * unnamed,
      tallies: entry.tallies,
      isPage: entry.isPage,
      isFound: entry.isFound,
      pageSize: entry.pageSize,
    });
}

function count(amounts: Amounts, { bytes, outcome }: Visit, tally: CrawlerTally | null): void {
  if (tally === null) amounts.unnamed++;
  else if (outcome === 'impostor') {
    amounts.failedRequests++;
    amounts.failedBytes += bytes;
  } else {
    amounts.requests++;
    amounts.bytes += bytes;
  }
}
