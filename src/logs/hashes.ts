/** Hashes lie below this. At 52 bits, two of a million texts have the same one in one case of ten thousand. */
export const HASH_RANGE = 2 ** 52;

// A hash is made in two halves, each a step at a time.
export const [HIGH_START, LOW_START] = [0x811c9dc5 | 0, 0x2545f491];
export const nextHigh = (high: number, code: number): number => Math.imul(high ^ code, 0x01000193);
export const nextLow = (low: number, code: number): number => Math.imul(low + code, 0x9e3779b1) ^ (low >>> 15);

/** A number that stands for a text, or for a stretch of it. Never 0. */
export function hashOf(text: string, start = 0, end = text.length): number {
  let high = HIGH_START;
  let low = LOW_START;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    high = nextHigh(high, code);
    low = nextLow(low, code);
  }
  return joined(high, low);
}

/** A hash of two others, in their order. */
export function joinedHash(first: number, second: number): number {
  return joined(
    Math.imul(first / 2 ** 20, 0x01000193) ^ (second / 2 ** 20),
    Math.imul(first, 0x9e3779b1) + (second | 0),
  );
}

/** A hash of bytes, going on from the hash of those before them. */
export function checksumOf(bytes: Uint8Array, before: number): number {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let [high, low] = [(before / 2 ** 20) | 0, before | 0];
  for (let at = 0; at < bytes.length; ) {
    const isWord = at + 4 <= bytes.length;
    const word = isWord ? words.getInt32(at, true) : words.getUint8(at);
    high = nextHigh(high, word) ^ (high >>> 13);
    low = nextLow(low, word);
    at += isWord ? 4 : 1;
  }
  return joined(high, low);
}

/** Samples go by the high bits and tables by the low ones, so each must depend on the whole text. */
export function joined(high: number, low: number): number {
  const mixed = Math.imul(high ^ (high >>> 16), 0x85ebca6b) ^ low;
  return ((mixed ^ (mixed >>> 13)) >>> 0) * 2 ** 20 + (Math.imul(low, 0xc2b2ae35) >>> 12) || 1;
}

/** A map by hash. `Map` would put each key on the heap, and with texts for keys it would hash them again. */
export class HashMap<Value> {
  /** In the order in which they were added. */
  readonly values: Value[] = [];
  /** For each slot a hash, and the place of its value. */
  private slots = new Float64Array(16);

  get(hash: number): Value | undefined {
    const at = this.slotOf(hash);
    return this.slots[at] === 0 ? undefined : this.values[this.slots[at + 1] as number];
  }

  /** For a hash that has no value yet. */
  add(hash: number, value: Value): Value {
    if (this.values.length * 3 > this.slots.length) this.grow();
    this.put(hash, this.values.push(value) - 1);
    return value;
  }

  private put(hash: number, place: number): void {
    const at = this.slotOf(hash);
    this.slots[at] = hash;
    this.slots[at + 1] = place;
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let at = (hash << 1) & mask;
    while (slots[at] !== hash && slots[at] !== 0) at = (at + 2) & mask;
    return at;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Float64Array(old.length * 2);
    for (let at = 0; at < old.length; at += 2) if (old[at] !== 0) this.put(old[at] as number, old[at + 1] as number);
  }
}
