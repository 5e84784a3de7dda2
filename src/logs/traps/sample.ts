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

export interface Stratum<Entry> {
  /** Only URLs with a lower hash are kept. */
  limit: number;
  entries: Entry[];
  /** In URLs of the usual length. */
  size: number;
}

export interface Kept {
  hash: number;
  path: string;
}

/** Keeps every URL while there is room, and then a fair sample of the largest strata. A kept URL has all its requests. */
export abstract class Sample<Entry extends Kept, Group extends Stratum<Entry>> {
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

export const isMissing = (status: number): boolean => status === 404 || status === 410 || status === 400;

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
