import { FIRST_MARK, PARAMETER } from '../model/path-masking.ts';
import { hashOf } from './hashes.ts';

/** A value that came from so many addresses is nobody's secret. */
const MANY_CLIENTS = 5;
const [SLOTS, SLOTS_TRIED] = [2 ** 16, 4];
/** A slot holds a value's hash, and those of its clients. */
const SLOT_SIZE = 1 + MANY_CLIENTS;
/** Only a step with such a run is masked without a word before it that keeps it masked in any case. */
const MAY_BE_TOKEN = /\d[A-Za-z]+\d|[a-z][A-Z][^/]*[a-z][A-Z]|\d{8}/;

/** The hashes of what `maskPath` may ask about. */
export function valuesIn(path: string): number[] {
  const start = path.search(FIRST_MARK);
  const steps = start < 0 ? path : path.slice(0, start);
  const values = MAY_BE_TOKEN.test(steps) ? [hashOf(steps)] : [];
  if (start < 0) return values;
  PARAMETER.lastIndex = start;
  for (let from = start; PARAMETER.test(path); from = PARAMETER.lastIndex)
    values.push(hashOf(path, from + 1, PARAMETER.lastIndex));
  return values;
}

const WORTH_NOTING = new RegExp(`[?;]|${MAY_BE_TOKEN.source}`);

/** Adds to `pairs` each value in a path, and who asked for it. */
export function noteValues(path: string, address: string, pairs: number[]): void {
  if (!WORTH_NOTING.test(path)) return;
  const client = hashOf(address) | 1;
  for (const value of valuesIn(path)) pairs.push(value | 1, client);
}

/** Finds the values that many clients share, in a table of fixed size. When that is crowded it may miss some. */
export class SharedValues {
  private readonly table = new Int32Array((SLOTS + SLOTS_TRIED) * SLOT_SIZE);

  add(pairs: Int32Array): void {
    const { table } = this;
    for (let pair = 0; pair < pairs.length; pair += 2) {
      const [value, client] = [pairs[pair] as number, pairs[pair + 1] as number];
      const slot = this.slotOf(value);
      if (table[slot] !== value) {
        if (table[slot + MANY_CLIENTS] !== 0) continue;
        table.fill(0, slot, slot + SLOT_SIZE)[slot] = value;
      }
      let at = slot + 1;
      while (at < slot + MANY_CLIENTS && table[at] !== 0 && table[at] !== client) at++;
      if (table[at] === 0) table[at] = client;
    }
  }

  has(text: string): boolean {
    const value = hashOf(text) | 1;
    const slot = this.slotOf(value);
    return this.table[slot] === value && this.table[slot + MANY_CLIENTS] !== 0;
  }

  /** The value's own slot, or else the nearby one with the fewest clients. */
  private slotOf(value: number): number {
    const { table } = this;
    const first = ((value >>> 1) % SLOTS) * SLOT_SIZE;
    let [weakest, fewest] = [first, SLOT_SIZE];
    for (let slot = first; slot < first + SLOTS_TRIED * SLOT_SIZE; slot += SLOT_SIZE) {
      if (table[slot] === value) return slot;
      let clients = 0;
      while (clients < MANY_CLIENTS && table[slot + 1 + clients] !== 0) clients++;
      if (clients < fewest) [weakest, fewest] = [slot, clients];
    }
    return weakest;
  }
}
