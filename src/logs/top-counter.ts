import type { PathCounts } from '../model/log-report.ts';
import { detached } from './formats/request.ts';

export interface Counted {
  key: string;
  /** Exact, or a lower bound once the counter has overflowed. */
  count: number;
  /** Whatever came with the key when it was first counted. */
  example: string;
}

interface Entry extends Counted {
  /** How often it may have occurred before it got this entry. */
  missed: number;
}

const LONGEST_TEXT = 300;
const PATHS_SHOWN = 10;

/** FNV-1a, cut to the 30 bits that V8 keeps as a small integer. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 2;
}

/**
 * Finds the most frequent strings in bounded memory. When full, it drops the rarer half, and from then on admits only
 * a string that repeats. A newcomer is credited with the highest count dropped so far, so that one which becomes
 * frequent late can stay.
 */
export class TopCounter {
  /** By hash. A string from a log is a slice, which V8 hashes and compares far more slowly than a number. */
  private entries = new Map<number, Entry>();
  private readonly capacity: number;
  private highestDropped = 0;
  private recentHashes: Int32Array | null = null;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  get isExact(): boolean {
    return this.highestDropped === 0;
  }

  add(text: string, example = ''): void {
    const key = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
    let hash = hashOf(key);
    let entry = this.entries.get(hash);
    // Where two strings have the same hash, the later takes the next number.
    while (entry !== undefined && entry.key !== key) entry = this.entries.get(++hash);
    if (entry !== undefined) entry.count++;
    else if (this.isExact || this.cameLately(hash)) this.insert(hash, key, example);
  }

  top(most: number): Counted[] {
    const isBefore = (a: Entry, b: Entry): boolean => a.count > b.count || (a.count === b.count && a.key < b.key);
    // Sorting them all would cost more than counting them did.
    const best: Entry[] = [];
    for (const entry of this.entries.values()) {
      const place = best.findLastIndex((other) => isBefore(other, entry)) + 1;
      if (place < most) best.splice(place, 0, entry);
      if (best.length > most) best.pop();
    }
    return best;
  }

  private insert(hash: number, key: string, example: string): void {
    if (this.entries.size >= this.capacity) this.dropRarerHalf();
    const kept = example && detached(example.slice(0, LONGEST_TEXT));
    this.entries.set(hash, { key: detached(key), count: 1, example: kept, missed: this.highestDropped });
  }

  /** Remembers a string by its hash until another takes the slot, so that one-offs cost no memory. */
  private cameLately(hash: number): boolean {
    this.recentHashes ??= new Int32Array(this.capacity * 4);
    const slot = hash % this.recentHashes.length;
    const isKnown = this.recentHashes[slot] === hash;
    this.recentHashes[slot] = hash;
    return isKnown;
  }

  private dropRarerHalf(): void {
    const entries = this.entries;
    const bounds = Float64Array.from(entries.values(), ({ count, missed }) => count + missed).sort();
    this.highestDropped = bounds[bounds.length >> 1] as number;
    this.entries = new Map();
    for (const [hash, entry] of entries)
      if (entry.count + entry.missed > this.highestDropped) this.entries.set(hash, entry);
  }
}

export class PathCounter extends TopCounter {
  summary(): PathCounts {
    return {
      paths: this.top(PATHS_SHOWN).map(({ key, count }) => ({ path: key, requests: count })),
      exact: this.isExact,
    };
  }
}
