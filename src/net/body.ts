import { pipeline, type Transform } from 'node:stream';
import { createBrotliDecompress, createInflate, createInflateRaw } from 'node:zlib';
import { type Chunks, peek, unpacked } from '../lists/streams.ts';

const MOST_ENCODINGS = 5;
const GZIP_START = 0x1f;

const DECODERS = new Map<string, (chunks: Chunks) => Chunks>([
  ['gzip', (chunks) => inflated(chunks, createInflate)],
  ['x-gzip', (chunks) => inflated(chunks, createInflate)],
  ['deflate', (chunks) => inflated(chunks, createInflateRaw)],
  ['br', (chunks) => through(chunks, createBrotliDecompress())],
]);

const damaged = (detail: string): Error => Object.assign(new Error(detail), { code: 'Z_DATA_ERROR' });

/** Undoes each encoding of a Content-Encoding header, the last one first. As in browsers, an unknown one is passed over. */
export function decoded(body: Chunks, contentEncoding: string): Chunks {
  const decoders = contentEncoding.split(',').flatMap((name) => DECODERS.get(name.trim().toLowerCase()) ?? []);
  if (decoders.length > MOST_ENCODINGS) throw damaged('too many encodings');
  return decoders.reduceRight((chunks, decode) => decode(chunks), body);
}

/** Servers mix up the three wrappings of deflate, so the first bytes decide. Raw deflate has no mark of its own. */
async function* inflated(body: Chunks, unmarked: () => Transform): AsyncGenerator<Uint8Array> {
  const { head, chunks } = await peek(body, 2);
  const [first, second = 0] = head;
  if (first === undefined) return;
  const isZlib = (first & 0x0f) === 8 && (first * 256 + second) % 31 === 0;
  yield* first === GZIP_START ? unpacked(chunks, damaged) : through(chunks, isZlib ? createInflate() : unmarked());
}

function through(chunks: Chunks, decoder: Transform): Chunks {
  // An error reaches whoever reads the decoder.
  return pipeline(chunks, decoder, () => {});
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
    const [first] = this.chunks;
    // Most bodies come in one piece, and a copy of each adds up over thousands of sites.
    if (first?.length === this.size) return first.subarray(0, this.limit);
    return Buffer.concat(this.chunks, Math.min(this.size, this.limit));
  }

  /** Stops at the limit, so an endless body costs no more than that. */
  async fill(body: Chunks): Promise<void> {
    for await (const _ of this.watch(body)) if (this.size >= this.limit) return;
  }

  async *watch(body: Chunks): AsyncGenerator<Uint8Array> {
    for await (const chunk of body) {
      if (this.size < this.limit) this.chunks.push(chunk);
      this.size += chunk.length;
      yield chunk;
    }
  }
}
