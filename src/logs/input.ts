import { isUtf16, packedFormat } from '../core/file-format.ts';
import { type ByteSource, type Chunks, DESKTOP_FILE, held, peek, unpacked } from '../lists/streams.ts';
import { LogError } from '../messages/en/log-errors.ts';
import { asJsonLines } from './json-lines.ts';

/** Any stream of bytes, with a name for the report. */
export interface LogStream {
  name: string;
  content: ByteSource;
  /** In bytes, for progress. */
  size?: number | undefined;
  /** The same bytes for reading in any order. Without it, a ZIP is held in memory. */
  asBlob?(): Promise<Blob>;
}

/** A folder may hold other files beside its logs. Those are skipped, and named in the report. */
export interface LogFolder {
  name: string;
  files: readonly LogInput[];
}

/** A file or a stream may be plain, gzipped or a ZIP. */
export type LogInput = File | LogStream | LogFolder;

/** One file of text, out of any folder or archive. */
export interface OpenedLog {
  name: string;
  /** Throws a LogError where they cannot be unpacked. */
  bytes: Chunks;
  /** It came with a folder or a ZIP, so it may be no log at all. */
  isOptional: boolean;
}

const HEAD_LENGTH = 262;
/** What people keep beside their logs to judge them by. */
const RULES_OR_LIST = /(?:^|[/\\])(?:robots\.txt|sitemap[^/\\]*\.xml(?:\.gz)?)$/i;
/** Office's and OpenDocument's files are ZIPs with these in them. */
const PART_OF_DOCUMENT = /^(?:\[Content_Types\]\.xml$|mimetype$|(?:_rels|docProps|xl|word|ppt)\/.*\.(?:xml|rels)$)/;

const isPassedOver = (name: string): boolean => DESKTOP_FILE.test(name) || RULES_OR_LIST.test(name);

/** The number of bytes in all, or null where a stream does not say. */
export function sizeOf(inputs: readonly LogInput[]): number | null {
  let total = 0;
  for (const input of inputs) total += ('files' in input ? sizeOf(input.files) : input.size) ?? Number.NaN;
  return Number.isNaN(total) ? null : total;
}

/** The files in the inputs, one at a time. `onRead` is told of each piece that is read, by its packed size. */
export async function* openLogs(
  inputs: readonly LogInput[],
  onRead: (bytes: number) => void,
  isOptional = false,
): AsyncGenerator<OpenedLog> {
  for (const input of inputs) {
    if (isOptional && isPassedOver(input.name)) continue;
    if ('files' in input) yield* openLogs(input.files, onRead, true);
    else yield* openStream('content' in input ? input : streamOf(input), onRead, isOptional);
  }
}

function streamOf(file: File): LogStream {
  return { name: file.name, content: file.stream(), asBlob: async () => file };
}

async function* openStream(
  log: LogStream,
  onRead: (bytes: number) => void,
  isOptional: boolean,
): AsyncGenerator<OpenedLog> {
  const { head, chunks, close } = await peek(log.content, 4);
  try {
    if (packedFormat(head) === 'ZIP') yield* openZip(log, chunks, onRead);
    else yield { name: log.name, bytes: textOf(log.name, counted(chunks, onRead)), isOptional };
  } catch (error) {
    // The ZIP as a whole fails as any other file would, when it is read.
    yield {
      name: log.name,
      bytes: { [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(error) }) },
      isOptional,
    };
  } finally {
    close();
  }
}

async function* openZip(log: LogStream, chunks: Chunks, onRead: (bytes: number) => void): AsyncGenerator<OpenedLog> {
  const { filesInZip } = await import('../lists/zip.ts');
  const nameOf = (file?: string): string => (file === undefined ? log.name : `${log.name}/${file}`);
  const tooLarge = (limitInMiB: number): Error => new LogError('log-zip-too-large', { log: log.name, limitInMiB });
  const damaged = (detail: string, file?: string): Error =>
    new LogError('log-broken-zip', { log: nameOf(file), detail });
  for await (const file of filesInZip(await (log.asBlob?.() ?? held(chunks, tooLarge)), damaged)) {
    if (PART_OF_DOCUMENT.test(file.name)) throw new LogError('not-a-log', { log: log.name });
    const name = nameOf(file.name);
    const bytes = counted(file.read(), (length) => onRead(length * file.packedShare));
    if (!isPassedOver(name)) yield { name, bytes: textOf(name, bytes), isOptional: true };
  }
}

async function* counted(chunks: Chunks, onRead: (bytes: number) => void): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    onRead(chunk.length);
    yield chunk;
  }
}

async function* textOf(log: string, content: Chunks): AsyncGenerator<Uint8Array> {
  const bytes = unpacked(content, (detail) => new LogError('log-broken-gzip', { log, detail }));
  const { head, chunks, close } = await peek(bytes, HEAD_LENGTH);
  try {
    const found = packedFormat(head) ?? (isUtf16(head) ? 'UTF-16' : null);
    const format = found === 'ZIP' || found === 'gzip' ? `${found} inside ${found}` : found;
    if (format !== null) throw new LogError('log-not-text', { log, format });
    yield* asJsonLines(chunks);
  } finally {
    close();
  }
}
