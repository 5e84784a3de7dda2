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

/**
 * Finds the most frequent strings in bounded memory. When full, it drops the rarer half. A newcomer is credited with
 * the highest count dropped so far, so that a string which becomes frequent late still gets in (Space-Saving).
 */
export class TopCounter {
  private entries = new Map<string, Entry>();
  private readonly capacity: number;
  private highestDropped = 0;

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
    else {
      if (this.entries.size >= this.capacity) this.dropRarerHalf();
      const kept = detached(key);
      this.entries.set(kept, {
        key: kept,
        count: 1,
        example: example && detached(example.slice(0, LONGEST_TEXT)),
        missed: this.highestDropped,
      });
    }
  }

  top(most: number): Counted[] {
    return [...this.entries.values()].sort((a, b) => b.count - a.count || (a.key < b.key ? -1 : 1)).slice(0, most);
  }

  private dropRarerHalf(): void {
    const entries = [...this.entries.values()];
    const bounds = new Float64Array(entries.map(({ count, missed }) => count + missed)).sort();
    this.highestDropped = bounds[bounds.length >> 1] as number;
    this.entries = new Map();
    for (const entry of entries)
      if (entry.count + entry.missed > this.highestDropped) this.entries.set(entry.key, entry);
  }
}
