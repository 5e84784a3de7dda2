import { detached } from './formats/request.ts';
import { HashMap } from './hashes.ts';

export interface Counted {
  /** What came with the hash when it was first counted. */
  text: string;
  /** Exact, or a lower bound once the counter has overflowed. */
  count: number;
}

interface Entry extends Counted {
  hash: number;
  /** How often it may have occurred before it got this entry. */
  missed: number;
}

const LONGEST_TEXT = 700;

export const mostFrequent = (a: Counted, b: Counted): number => b.count - a.count || (a.text < b.text ? -1 : 1);

/**
 * Finds the most frequent things, known by their hashes, in bounded memory. When full, it drops the rarer half, and from
 * then on admits only one that repeats. A newcomer is credited with the highest count dropped so far, so that one which
 * becomes frequent late can stay.
 */
export class TopCounter {
  private entries = new HashMap<Entry>();
  private readonly capacity: number;
  private highestDropped = 0;
  private recentHashes: Int32Array | null = null;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  get isExact(): boolean {
    return this.highestDropped === 0;
  }

  get all(): readonly Counted[] {
    return this.entries.values;
  }

  add(hash: number, text: string, count = 1): void {
    const entry = this.entries.get(hash);
    if (entry !== undefined) entry.count += count;
    else if (this.isExact || count > 1 || this.cameLately(hash)) this.insert(hash, text, count);
  }

  top(most: number): Counted[] {
    // Sorting them all would cost more than counting them did.
    const best: Counted[] = [];
    for (const entry of this.all) {
      const place = best.findLastIndex((other) => mostFrequent(other, entry) < 0) + 1;
      if (place < most) best.splice(place, 0, entry);
      if (best.length > most) best.pop();
    }
    return best;
  }

  private insert(hash: number, text: string, count: number): void {
    if (this.all.length >= this.capacity) this.dropRarerHalf();
    this.entries.add(hash, { hash, text: detached(text.slice(0, LONGEST_TEXT)), count, missed: this.highestDropped });
  }

  /** Remembers a hash until another takes the slot, so that one-offs cost no memory. */
  private cameLately(hash: number): boolean {
    this.recentHashes ??= new Int32Array(this.capacity * 4);
    const slot = (hash >>> 1) % this.recentHashes.length;
    const isKnown = this.recentHashes[slot] === (hash | 0);
    this.recentHashes[slot] = hash;
    return isKnown;
  }

  private dropRarerHalf(): void {
    const entries = this.entries.values;
    // Whole numbers: a float would change the layout of every counter, and V8 would then fail to optimise their callers.
    const bounds = new Uint32Array(entries.map(({ count, missed }) => count + missed)).sort();
    this.highestDropped = bounds[bounds.length >> 1] as number;
    this.entries = new HashMap();
    for (const entry of entries)
      if (entry.count + entry.missed > this.highestDropped) this.entries.add(entry.hash, entry);
  }
}
