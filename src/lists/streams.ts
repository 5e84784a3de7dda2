export type Chunks = AsyncIterable<Uint8Array>;

/** Anything that gives bytes a piece at a time. Text is taken as UTF-8. */
export type ByteSource = AsyncIterable<Uint8Array | string> | ReadableStream<Uint8Array>;

/** No chunk is larger, so that text made from one is young garbage, and a gzip bomb unpacks a little at a time. */
const CHUNK_SIZE = 64 * 1024;
export const [LF, CR] = [0x0a, 0x0d];
const GZIP_START = 0x1f;
/** The window bits with which zlib takes both gzip and its own wrapping. */
const GZIP_OR_ZLIB = 47;
const HELD_LIMIT_IN_MIB = 100;
/** What a desktop leaves in a folder, and macOS in a ZIP. */
export const DESKTOP_FILE = /(?:^|[/\\])(?:__MACOSX\/|\.DS_Store$|\._|Thumbs\.db$|desktop\.ini$)/;

export async function* chunksOf(source: ByteSource | readonly Uint8Array[]): AsyncGenerator<Uint8Array> {
  for await (const part of 'getReader' in source ? partsOf(source) : source) {
    const bytes = typeof part === 'string' ? new TextEncoder().encode(part) : part;
    for (let at = 0; at < bytes.length; at += CHUNK_SIZE) yield bytes.subarray(at, at + CHUNK_SIZE);
  }
}

/** Not every browser can iterate over a stream. */
async function* partsOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

export const isLineEnd = (byte: number): boolean => byte === LF || byte === CR;

function joined(start: Uint8Array, end: Uint8Array): Uint8Array {
  if (start.length === 0) return end;
  const whole = new Uint8Array(start.length + end.length);
  whole.set(start);
  whole.set(end, start.length);
  return whole;
}

interface Peeked {
  head: Uint8Array;
  chunks: Chunks;
  /** Lets go of the source, for a caller that does not go on to read it. */
  close(): void;
}

/** The first bytes, however a pipe delivers them, and the whole stream with those bytes still in it. */
export async function peek(source: ByteSource, length: number): Promise<Peeked> {
  const rest = chunksOf(source);
  let taken: Uint8Array = new Uint8Array();
  while (taken.length < length) {
    const { done, value } = await rest.next();
    if (done) break;
    // A source may use its buffer again.
    taken = joined(taken, value.length < length ? value.slice() : value);
  }
  const close = (): void => void rest.return(undefined).catch(() => {});
  async function* whole(): AsyncGenerator<Uint8Array> {
    try {
      if (taken.length > 0) yield taken;
      yield* rest;
    } finally {
      close();
    }
  }
  return { head: taken.subarray(0, length), chunks: whole(), close };
}

/** Makes the error for a stream that is over its limit. */
type TooLarge = (limitInMiB: number) => Error;

/** The same bytes, but an error as soon as there are too many. */
export async function* limited(chunks: Chunks, limitInMiB: number, tooLarge: TooLarge): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limitInMiB * 2 ** 20) throw tooLarge(limitInMiB);
    yield chunk;
  }
}

/** A whole stream in memory, as a ZIP must be, since its list of files stands at its end. */
export async function held(chunks: Chunks, tooLarge: TooLarge): Promise<Blob> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for await (const chunk of limited(chunks, HELD_LIMIT_IN_MIB, tooLarge)) parts.push(new Uint8Array(chunk));
  return new Blob(parts);
}

/** The bytes, unpacked if they are gzipped. `damaged` makes the error for gzip that is cut short or corrupt. */
export async function* unpacked(source: ByteSource, damaged: (detail: string) => Error): AsyncGenerator<Uint8Array> {
  const { head, chunks } = await peek(source, 1);
  // No text starts with gzip's first byte.
  yield* head[0] === GZIP_START ? inflated(chunks, damaged) : chunks;
}

/**
 * As gzip(1) does, this reads every member and ignores what follows the last. `DecompressionStream` must refuse both,
 * though `cat a.gz b.gz` and many log shippers write several members.
 */
export async function* inflated(chunks: Chunks, damaged: (detail: string) => Error): AsyncGenerator<Uint8Array> {
  const { ZStream, zlibInflate, zlibInflateInit2, Z_NO_FLUSH, Z_OK, Z_STREAM_END } = await import('pako');
  const stream = new ZStream();
  let isInMember = false;
  let hasEnded = false;
  for await (const input of chunks) {
    Object.assign(stream, { input, next_in: 0, avail_in: input.length });
    while (stream.avail_in > 0) {
      if (hasEnded && input[stream.next_in] !== GZIP_START) return;
      if (!isInMember) zlibInflateInit2(stream, GZIP_OR_ZLIB);
      Object.assign(stream, { output: new Uint8Array(CHUNK_SIZE), next_out: 0, avail_out: CHUNK_SIZE });
      const status = zlibInflate(stream, Z_NO_FLUSH);
      if (status !== Z_OK && status !== Z_STREAM_END) throw damaged(stream.msg);
      hasEnded = status === Z_STREAM_END;
      isInMember = !hasEnded;
      if (stream.next_out > 0) yield stream.output.subarray(0, stream.next_out);
    }
  }
  if (isInMember) throw damaged('unexpected end of file');
}

/**
 * The lines of UTF-8 text, a batch at a time, without their ends (LF, CRLF or CR) or a byte order mark. What is not
 * UTF-8 becomes U+FFFD. A line of over `longest` characters may be cut, but stays over that, so memory is bounded.
 */
export async function* lineBatches(chunks: Chunks, longest: number): AsyncGenerator<string[]> {
  // Only whole lines are decoded, which in Node takes a third of the time that `stream: true` does.
  const decoder = new TextDecoder();
  const mostBytes = 3 * (longest + 2);
  let rest: Uint8Array = new Uint8Array();
  let endedInCr = false;
  for await (const whole of chunks) {
    const chunk: Uint8Array = endedInCr && whole[0] === LF ? whole.subarray(1) : whole;
    endedInCr = chunk.at(-1) === CR;
    const end = chunk.findLastIndex(isLineEnd) + 1;
    if (end === 0) {
      if (rest.length < mostBytes) rest = joined(rest, chunk);
      continue;
    }
    const text = decoder.decode(chunk.subarray(0, end));
    const lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n').slice(0, -1);
    if (rest.length > 0) lines[0] = decoder.decode(joined(rest, chunk.subarray(0, chunk.findIndex(isLineEnd))));
    rest = chunk.subarray(end);
    yield lines;
  }
  if (rest.length > 0) yield [decoder.decode(rest)];
}
