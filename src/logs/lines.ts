import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { createGunzip } from 'node:zlib';
import { splitChunk } from '../lists/chunk-lines.ts';
import { LogError } from '../messages/en/log-errors.ts';

/** A file's path, or any stream of bytes with a name for the report. Either may be gzipped. */
export type LogInput = string | { name: string; content: AsyncIterable<Uint8Array | string> };

/** Servers refuse requests long before this. A longer line is cut, and so cannot be read. */
export const LONGEST_LINE = 128 * 1024;
const CHUNK_SIZE = 64 * 1024;
const SIGNATURE_LENGTH = 6;

const OTHER_FORMATS: readonly [RegExp, string][] = [
  [/^(?:fffe|feff)/, 'UTF-16'],
  [/^504b0304/, 'ZIP'],
  [/^425a68/, 'bzip2'],
  [/^fd377a585a00/, 'xz'],
  [/^28b52ffd/, 'zstd'],
];

/** Large reads, since each one waits for a turn of the thread pool. */
export function openLog(path: string): AsyncIterable<Uint8Array> {
  return createReadStream(path, { highWaterMark: CHUNK_SIZE * 8 });
}

export function nameOf(input: LogInput): string {
  return typeof input === 'string' ? input : input.name;
}

/** The lines of a log, a batch at a time. Memory does not grow with the length of the log or of a line. */
export async function* lineBatches(input: LogInput): AsyncGenerator<string[]> {
  const decoder = new StringDecoder();
  let rest = '';
  for await (const chunk of unpacked(input)) {
    for (let at = 0; at < chunk.length; at += CHUNK_SIZE) {
      const split = splitChunk(rest + decoder.write(chunk.subarray(at, at + CHUNK_SIZE)));
      rest = split.rest;
      if (rest.length > LONGEST_LINE + 2) rest = rest.slice(0, LONGEST_LINE + 1) + rest.slice(-1);
      if (split.lines.length > 0) yield split.lines;
    }
  }
  rest += decoder.end();
  if (rest !== '') yield [rest];
}

async function* unpacked(input: LogInput): AsyncGenerator<Buffer> {
  const chunks = withWholeSignature(typeof input === 'string' ? openLog(input) : input.content);
  try {
    const { value: first = Buffer.alloc(0) } = await chunks.next();
    const signature = first.toString('hex', 0, SIGNATURE_LENGTH);
    const format = OTHER_FORMATS.find(([start]) => start.test(signature))?.[1];
    if (format !== undefined) throw new LogError('log-not-text', { log: nameOf(input), format });
    const whole = (async function* () {
      yield first;
      yield* chunks;
    })();
    // An error in the pipeline also ends its last stream, and is thrown from there.
    yield* signature.startsWith('1f8b') ? pipeline(whole, createGunzip({ chunkSize: CHUNK_SIZE }), () => {}) : whole;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw `${code}`.startsWith('Z_') ? new LogError('log-broken-gzip', { log: nameOf(input), detail: message }) : error;
  } finally {
    void chunks.return(undefined);
  }
}

/** The same bytes, with the first few in one chunk however a pipe delivers them. */
async function* withWholeSignature(content: AsyncIterable<Uint8Array | string>): AsyncGenerator<Buffer, undefined> {
  let head: Buffer | null = Buffer.alloc(0);
  for await (const part of content) {
    const chunk = Buffer.isBuffer(part) ? part : Buffer.from(part);
    if (head === null) yield chunk;
    else {
      head = Buffer.concat([head, chunk]);
      if (head.length < SIGNATURE_LENGTH) continue;
      yield head;
      head = null;
    }
  }
  if (head !== null) yield head;
}
