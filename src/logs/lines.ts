import { type ByteSource, lineBatches, peek, unpacked } from '../lists/streams.ts';
import { LogError } from '../messages/en/log-errors.ts';

/** Any stream of bytes, plain or gzipped, with a name for the report. */
export interface LogInput {
  name: string;
  content: ByteSource;
}

/** Servers refuse requests long before this. A longer line is cut, and so cannot be read. */
export const LONGEST_LINE = 128 * 1024;

const OTHER_FORMATS: readonly [signature: string, format: string][] = [
  ['\xff\xfe', 'UTF-16'],
  ['\xfe\xff', 'UTF-16'],
  ['PK\x03\x04', 'ZIP'],
  ['BZh', 'bzip2'],
  ['\xfd7zXZ\0', 'xz'],
  ['(\xb5/\xfd', 'zstd'],
];

export async function* linesOf({ name: log, content }: LogInput): AsyncGenerator<string[]> {
  const { head, chunks } = await peek(content, 6);
  const format = OTHER_FORMATS.find(([signature]) => String.fromCharCode(...head).startsWith(signature))?.[1];
  if (format !== undefined) throw new LogError('log-not-text', { log, format });
  const bytes = unpacked(chunks, (detail) => new LogError('log-broken-gzip', { log, detail }));
  yield* lineBatches(bytes, LONGEST_LINE);
}
