import { listError } from '../messages/en/list-errors.ts';
import { type SitemapEntries, type SitemapFormat, TextSitemap, XmlSitemap } from './sitemap-formats.ts';

export type { SitemapEntries } from './sitemap-formats.ts';

/** The sitemap protocol's own limit, after unpacking. */
export const SITEMAP_LIMIT_IN_MIB = 50;
/** Small, so that one piece of a gzip bomb unpacks to little. */
const PACKED_PIECE = 4096;

type Chunks = AsyncIterable<Uint8Array>;

/**
 * Reads a sitemap as it arrives: XML, an index, an RSS or Atom feed, or one URL on each line, gzipped or not.
 * Throws a RobotsproofError if it is none of these, is cut short or is too large.
 */
export async function* readSitemap(input: Chunks | ReadableStream<Uint8Array>): AsyncGenerator<SitemapEntries> {
  const decoder = new TextDecoder();
  let format: SitemapFormat | null = null;
  let size = 0;
  for await (const chunk of unpacked('getReader' in input ? chunksOf(input) : input)) {
    size += chunk.length;
    if (size > SITEMAP_LIMIT_IN_MIB * 1024 * 1024)
      throw listError('sitemap-too-large', { limitInMiB: SITEMAP_LIMIT_IN_MIB });
    const text = decoder.decode(chunk, { stream: true });
    const first: string | undefined = format === null ? /\S/.exec(text)?.[0] : undefined;
    if (first !== undefined) format = first === '<' ? new XmlSitemap() : new TextSitemap();
    if (format !== null) yield format.write(text);
  }
  if (format === null) throw listError('not-a-sitemap', {});
  yield format.end();
}

/** Not every browser can iterate over a stream. */
async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

async function* unpacked(chunks: Chunks): AsyncGenerator<Uint8Array> {
  const rest = chunks[Symbol.asyncIterator]();
  try {
    let first = await rest.next();
    while (!first.done && first.value.length === 0) first = await rest.next();
    if (first.done) return;
    async function* whole(start: Uint8Array): AsyncGenerator<Uint8Array> {
      yield start;
      yield* { [Symbol.asyncIterator]: () => rest };
    }
    // No text starts with gzip's first byte.
    yield* first.value[0] === 0x1f ? gunzipped(whole(first.value)) : whole(first.value);
  } finally {
    rest.return?.().catch(() => {});
  }
}

async function* gunzipped(chunks: Chunks): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new DecompressionStream('gzip');
  const writer = writable.getWriter();
  let inputError: unknown;
  async function feed(): Promise<void> {
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length; at += PACKED_PIECE) {
        const piece = new Uint8Array(chunk.subarray(at, at + PACKED_PIECE));
        // A failure to unpack reaches the reader below.
        if ((await writer.write(piece).catch(() => false)) === false) return;
      }
    }
    await writer.close().catch(() => {});
  }
  feed().catch((error) => {
    inputError = error;
    writer.abort(error).catch(() => {});
  });
  try {
    yield* chunksOf(readable);
  } catch {
    throw inputError ?? listError('sitemap-cut-short', {});
  }
}
