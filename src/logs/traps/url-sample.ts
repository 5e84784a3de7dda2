import type { CrawlerTally } from '../crawler-tally.ts';
import { detached } from '../formats/request.ts';
import { HASH_RANGE, HashMap, hashOf } from '../hashes.ts';
import { withEmptyTags } from '../paths.ts';
import type { Visit } from '../visits.ts';

const URLS_KEPT = 80_000;
/** Further folders share their strata. */
const STRATA_KEPT = 4000;
/** Longer ones are kept cut, and the sample thins out if all together get too long. */
const [LONGEST_PATH, USUAL_LENGTH] = [2000, 250];
const CRAWLERS_KEPT = 12;
const [SLASH, QUESTION, PERCENT] = [0x2f, 0x3f, 0x25];
const STARTS_STEP = new Uint8Array(128).map((_, code) => Number('/?&;,+|'.includes(String.fromCharCode(code))));
/** The bits of a stratum: the number of steps, whether there is a query, and then the first folder. */
const [MOST_STEPS, HAS_QUERY, SHAPE] = [15, 16, 31];

/**
 * URLs of one first folder and one length, in steps and parameters, are sampled together. A trap then thins out only
 * its own long URLs, and the pages beside it stay whole.
 */
export function stratumOf(path: string): number {
  let [steps, query, folderEnd] = [0, 0, 0];
  for (let at = 1; at < path.length; at++) {
    const code = path.charCodeAt(at);
    const isEscapedMark = code === PERCENT && path.charCodeAt(at + 2) === 0x43;
    if (STARTS_STEP[code] !== 1 && !isEscapedMark) continue;
    steps++;
    if (code === QUESTION) query = HAS_QUERY;
    if (folderEnd === 0 && (code === QUESTION || (code === SLASH && at < path.length - 1))) folderEnd = at;
  }
  return (
    (((folderEnd === 0 ? 0 : hashOf(path, 0, folderEnd) << 5) >> 2) & ~SHAPE) | query | Math.min(steps, MOST_STEPS)
  );
}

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

  protected stratumFor(key: number): Group {
    const found = this.strata.get(key) ?? (this.strata.size < STRATA_KEPT ? undefined : this.strata.get(key & SHAPE));
    if (found !== undefined) return found;
    const stratum = this.newStratum();
    this.strata.set(this.strata.size < STRATA_KEPT ? key : key & SHAPE, stratum);
    return stratum;
  }

  protected entryFor(stratum: Group, hash: number, path: string): Entry | undefined {
    if (hash >= stratum.limit) return undefined;
    const known = this.entries.get(hash);
    if (known !== undefined) return known;
    const entry = this.entries.add(hash, this.newEntry(hash, detached(path.slice(0, LONGEST_PATH))));
    stratum.entries.push(entry);
    stratum.size += sizeOf(entry);
    this.size += sizeOf(entry);
    if (this.size > URLS_KEPT) this.thin();
    return entry;
  }

  private thin(): void {
    const strata = [...this.strata.values()];
    while (this.size > URLS_KEPT * 0.6) {
      const largest = Math.max(...strata.map(({ size }) => size));
      for (const stratum of strata.filter(({ size }) => size > largest * 0.7)) {
        stratum.limit /= 2;
        stratum.entries = stratum.entries.filter(({ hash }) => hash < stratum.limit);
        this.size -= stratum.size;
        stratum.size = stratum.entries.reduce((sum, entry) => sum + sizeOf(entry), 0);
        this.size += stratum.size;
      }
    }
    this.entries = new HashMap();
    for (const { entries } of strata) for (const entry of entries) this.entries.add(entry.hash, entry);
  }
}

const sizeOf = ({ path }: Kept): number => Math.ceil(path.length / USUAL_LENGTH);

const isMissing = (status: number): boolean => status === 404 || status === 410 || status === 400;

/** The URLs that visitors came to from search or an AI answer. */
export class Landings extends Sample<Kept, Stratum<Kept>> {
  add({ path, hash, form, status, stratum }: Visit): void {
    if (isMissing(status)) return;
    const plain = form === 0 ? path : withEmptyTags(path);
    this.entryFor(this.stratumFor(stratum), plain === path ? hash : hashOf(plain), plain);
  }

  get paths(): string[] {
    return [...this.strata.values()].flatMap(({ entries }) => entries.map(({ path }) => path));
  }

  /** Whether there were too many URLs like this one to keep each. */
  mayLack(path: string): boolean {
    const key = stratumOf(path);
    return ((this.strata.get(key) ?? this.strata.get(key & SHAPE))?.limit ?? HASH_RANGE) < HASH_RANGE;
  }

  protected newStratum(): Stratum<Kept> {
    return { limit: HASH_RANGE, entries: [], size: 0 };
  }

  protected newEntry(hash: number, path: string): Kept {
    return { hash, path };
  }
}

const AMOUNTS = ['requests', 'bytes', 'failedRequests', 'failedBytes', 'unnamed'] as const;

/** `failed` are those of crawlers that failed verification, and `unnamed` those with no crawler's name. */
type Amounts = Record<(typeof AMOUNTS)[number], number>;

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
  crawlers: string[];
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

  /** Each stratum's totals are exact, and are shared out among its sample. */
  urls(trustsFailed: boolean): SampledUrl[] {
    const settled = ({ requests, bytes, failedRequests, failedBytes, unnamed }: Amounts): [number, number, number] =>
      trustsFailed
        ? [requests + failedRequests, bytes + failedBytes, unnamed]
        : [requests, bytes, unnamed + failedRequests];
    return [...this.strata.values()].flatMap((stratum) => {
      const sampled = noAmounts();
      for (const entry of stratum.entries) for (const key of AMOUNTS) sampled[key] += entry[key];
      const scales = settled(stratum).map((total, at) => total / (settled(sampled)[at] || 1)) as [
        number,
        number,
        number,
      ];
      return stratum.entries.map((entry) => {
        const { path, hash, isPage, isFound, pageSize, tallies } = entry;
        const [requests, bytes, unnamed] = settled(entry);
        return {
          path,
          hash,
          weight: HASH_RANGE / stratum.limit,
          requests: requests * scales[0],
          bytes: bytes * scales[1],
          crawlers: tallies.filter(({ outcome }) => outcome !== 'impostor').map(({ crawler }) => crawler.token),
          unnamed: unnamed * scales[2],
          isPage,
          isFound,
          pageSize,
        };
      });
    });
  }

  protected newStratum(): Stratum<Asked> & Amounts {
    return { limit: HASH_RANGE, entries: [], size: 0, ...noAmounts() };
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

function noAmounts(): Amounts {
  return { requests: 0, bytes: 0, failedRequests: 0, failedBytes: 0, unnamed: 0 };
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
