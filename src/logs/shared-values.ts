import { FIRST_MARK } from '../model/path-masking.ts';
import { hashOf } from './hashes.ts';

/** A value that came from so many addresses is nobody's secret. */
const MANY_CLIENTS = 5;
const LONGEST_PLAIN_NUMBER = 5;
const [SLOTS, SLOTS_TRIED] = [2 ** 16, 4];
/** A slot holds a value's hash, and those of its clients. */
const SLOT_SIZE = 1 + MANY_CLIENTS;
/** Any step that `maskPath` takes for a token has such a run. */
const MAY_BE_TOKEN = /\d[A-Za-z]{1,9}\d|[a-z][A-Z]|\d{8}|\d\.\d+\.\d/;

/** Notes what `maskPath` may ask about, and who asked for it, as pairs of hashes. */
export class ValueNotes {
  private path = '';
  private address = '';
  private isBot = false;
  private readonly pairs: number[] = [];

  /** Starts on a request. Its parameters then go to `note`. */
  begin(path: string, address: string, isBot: boolean): void {
    this.path = path;
    this.address = address;
    this.isBot = isBot;
    if (isBot || !MAY_BE_TOKEN.test(path)) return;
    const start = path.search(FIRST_MARK);
    this.note(hashOf(path, 0, start < 0 ? path.length : start), 0, 0);
  }

  /**
   * One visitor's link may be fetched from many of a bot's addresses. So bots vouch only for a short number, and for one
   * or two characters that they meet on many pages.
   */
  readonly note = (value: number, start: number, end: number): void => {
    const { path, isBot } = this;
    const isTiny = isBot && end - start <= 2;
    if (isBot && !isTiny && (end - start > LONGEST_PLAIN_NUMBER || Number.isNaN(Number(path.slice(start, end)))))
      return;
    this.pairs.push(value | 1, (hashOf(this.address) + (isTiny ? hashOf(path, 0, path.indexOf('?')) : 0)) | 1);
  };

  take(): Int32Array<ArrayBuffer> {
    return new Int32Array(this.pairs.splice(0));
  }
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
