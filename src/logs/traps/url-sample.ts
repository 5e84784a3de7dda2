import type { CrawlerTally } from '../crawler-tally.ts';
import { fingerprintOf, ROUGH_STRATUM } from '../fingerprint.ts';
import { detached } from '../formats/request.ts';
import { HASH_RANGE, HashMap } from '../hashes.ts';
import { withEmptyTags, withoutTags } from '../paths.ts';
import type { Visit } from '../visits.ts';

const URLS_KEPT = 60_000;
/** Further folders share their strata. */
const STRATA_KEPT = 4000;
/** Longer ones are kept cut, and the sample thins out if all together get too long. */
const [LONGEST_PATH, USUAL_LENGTH] = [2000, 250];
const CRAWLERS_KEPT = 12;
/** Up to so many URLs are all studied for shapes. Of more, a sample is, to which each stratum gives its share. */
const [ALL_STUDIED, SAMPLE_STUDIED, FEWEST_OF_A_STRATUM] = [10_000, 4000, 100];

interface Stratum<Entry> {
  /** Only URLs with a lower hash are kept. */
  limit: number;
  entries: Entry[];
  /** In URLs of the usual length. */
  size: number;
}

interface Kept {
  hash: number;
  path: string;
}

/** Keeps every URL while there is room, and then a fair sample of the largest strata. A kept URL has all its requests. */
abstract class Sample<Entry extends Kept, Group extends Stratum<Entry>> {
  protected readonly strata = new Map<number, Group>();
  private entries = new HashMap<Entry>();
  private size = 0;

  protected abstract newStratum(): Group;
  protected abstract newEntry(hash: number, path: string): Entry;

  protected find(path: string): Entry | undefined {
    return this.entries.get(fingerprintOf(path).hash);
  }

  protected get kept(): readonly Entry[] {
    return this.entries.values;
  }

  protected stratumFor(key: number): Group {
    const found =
      this.strata.get(key) ?? (this.strata.size < STRATA_KEPT ? undefined : this.strata.get(key & ROUGH_STRATUM));
    if (found !== undefined) return found;
    const stratum = this.newStratum();
    this.strata.set(this.strata.size < STRATA_KEPT ? key : key & ROUGH_STRATUM, stratum);
    return stratum;
  }

  protected entryFor(stratum: Group, hash: number, path: string): Entry | undefined {
    if (hash >= stratum.limit) return undefined;
    const known = this.entries.get(hash);
    if (known !== undefined) return known;
    const entry = this.entries.add(hash, this.newEntry(hash, detached(path.slice(0, LONGEST_PATH))));
    stratum.entries.push(entry);
    stratum.size += roomFor(entry);
    this.size += roomFor(entry);
    if (this.size > URLS_KEPT) this.thin();
    return entry;
  }

  private thin(): void {
    const strata = [...this.strata.values()];
    while (this.size > URLS_KEPT * 0.7) {
      const largest = Math.max(...strata.map(({ size }) => size));
      for (const stratum of strata.filter(({ size }) => size > largest * 0.7)) {
        stratum.limit /= 2;
        stratum.entries = stratum.entries.filter(({ hash }) => hash < stratum.limit);
        this.size -= stratum.size;
        stratum.size = stratum.entries.reduce((sum, entry) => sum + roomFor(entry), 0);
        this.size += stratum.size;
      }
    }
    this.entries = new HashMap();
    for (const { entries } of strata) for (const entry of entries) this.entries.add(entry.hash, entry);
  }
}

const roomFor = ({ path }: Kept): number => Math.ceil(path.length / USUAL_LENGTH);

const isMissing = (status: number): boolean => status === 404 || status === 410 || status === 400;

/** The URLs that visitors came to from search or an AI answer. */
export class Landings extends Sample<Kept, Stratum<Kept>> {
  add({ path, hash, form, status, stratum }: Visit): void {
    if (isMissing(status)) return;
    const group = this.stratumFor(stratum);
    const page = form === 0 ? path : withoutTags(path);
    if (page === path) this.entryFor(group, hash, path);
    else for (const one of [page, withEmptyTags(path)]) this.entryFor(group, fingerprintOf(one).hash, one);
  }

  has(path: string): boolean {
    return this.find(path) !== undefined;
  }

  get paths(): string[] {
    return this.kept.map(({ path }) => path);
  }

  get isWhole(): boolean {
    return [...this.strata.values()].every(({ limit }) => limit === HASH_RANGE);
  }

  /** Whether there were too many URLs like this one to keep each. */
  mayLack(path: string): boolean {
    const key = fingerprintOf(path).stratum;
    return ((this.strata.get(key) ?? this.strata.get(key & ROUGH_STRATUM))?.limit ?? HASH_RANGE) < HASH_RANGE;
  }

  protected newStratum(): Stratum<Kept> {
    return { limit: HASH_RANGE, entries: [], size: 0 };
  }

  protected newEntry(hash: number, path: string): Kept {
    return { hash, path };
  }
}

/** `failed` are those of crawlers that failed verification, and `unnamed` those with no crawler's name. */
type Amounts = Record<'requests' | 'bytes' | 'failedRequests' | 'failedBytes' | 'unnamed', number>;

interface Asked extends Kept, Amounts {
  tallies: CrawlerTally[];
  isPage: boolean;
  isFound: boolean;
  pageSize: number;
}

/** A URL that stands for itself, or in a sample for several like it. Its amounts are then those of them all. */
export interface SampledUrl {
  path: string;
  /** Spreads URLs evenly, for taking a further sample. */
  hash: number;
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
      entry.tallies.push(tally);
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
      tallies: [],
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
      hash: entry.hash,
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
