import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';

const DECODERS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

export function unpacked(body: Readable, encoding: string): Readable {
  const decoder = DECODERS.get(encoding.trim().toLowerCase());
  // An error reaches whoever reads the decoder.
  return decoder === undefined ? body : pipeline(body, decoder(), () => {});
}

/** Keeps the first bytes of a body, also when the rest fails to arrive. */
export class BodyStart {
  private readonly limit: number;
  private readonly chunks: Uint8Array[] = [];
  private size = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  get bytes(): Uint8Array {
    return Buffer.concat(this.chunks, Math.min(this.size, this.limit));
  }

  /** Stops at the limit, so an endless body costs no more than that. */
  async fill(body: Readable): Promise<void> {
    for await (const _ of this.watch(body)) if (this.size >= this.limit) return;
  }

  async *watch(body: Readable): AsyncGenerator<Uint8Array> {
    for await (const chunk of body) {
      if (this.size < this.limit) this.chunks.push(chunk);
      this.size += chunk.length;
      yield chunk;
    }
  }
}
