import { setFlagsFromString } from 'node:v8';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { HeldTexts } from '../report.ts';

/** On a large machine V8 lets the heap grow to four times what it keeps. An audit of 3,000 sites then passes 300 MB. */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=120');
}

/** A JSON value that waits compressed and outside the heap, which V8 lets grow to several times what is kept in it. */
export class Packed<Value> {
  private readonly bytes: Uint8Array;

  constructor(value: Value) {
    // Copied, since zlib's result is a view of a buffer many times its size.
    this.bytes = new Uint8Array(deflateRawSync(JSON.stringify(value), { level: 1 }));
  }

  unpack(): Value {
    return JSON.parse(inflateRawSync(this.bytes).toString());
  }
}

export function packedTexts(): HeldTexts {
  const texts: Packed<string>[] = [];
  return {
    push: (text) => texts.push(new Packed(text)),
    *[Symbol.iterator]() {
      for (const text of texts) yield text.unpack();
    },
  };
}
