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

/**
 * Finds the most frequent strings in bounded memory. When full, it drops the rarer half, and from then on admits only
 * a string that repeats. A newcomer is credited with the highest count dropped so far, so that one which becomes
 * frequent late can stay.
 */
export class TopCounter {
  private entries = new Map<string, Entry>();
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
    const entry = this.entries.get(key);
    if (entry !== undefined) entry.count++;
    else if (this.isExact || this.cameLately(key)) this.insert(key, example);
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

  private insert(text: string, example: string): void {
    if (this.entries.size >= this.capacity) this.dropRarerHalf();
    const key = detached(text);
    const kept = example && detached(example.slice(0, LONGEST_TEXT));
    this.entries.set(key, { key, count: 1, example: kept, missed: this.highestDropped });
  }

  /** Remembers a string by its hash (FNV-1a) until another takes the slot, so that one-offs cost no memory. */
  private cameLately(text: string): boolean {
    let hash = 0x811c9dc5 | 0;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    this.recentHashes ??= new Int32Array(this.capacity * 4);
    const slot = (hash >>> 1) % this.recentHashes.length;
    const isKnown = this.recentHashes[slot] === hash;
    this.recentHashes[slot] = hash;
    return isKnown;
  }

  private dropRarerHalf(): void {
    const entries = [...this.entries.values()];
    // Whole numbers: a float would change the layout of every counter, and V8 would then fail to optimise their callers.
    const bounds = new Uint32Array(entries.map(({ count, missed }) => count + missed)).sort();
    this.highestDropped = bounds[bounds.length >> 1] as number;
    this.entries = new Map();
    for (const entry of entries)
      if (entry.count + entry.missed > this.highestDropped) this.entries.set(entry.key, entry);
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
