import { LogError } from '../messages/en/log-errors.ts';
import type { LogSummary } from '../model/log-report.ts';
import type { Format } from './formats/format.ts';
import { OwnFields } from './formats/json.ts';
import { ownFormat } from './formats/log-format.ts';
import type { LoggedRequest } from './formats/request.ts';
import { type LogInput, type OpenedLog, openLogs, sizeOf } from './input.ts';
import { LineReader } from './line-reader.ts';
import { LogFile } from './log-file.ts';

/** In bytes as they are stored. `total` is null where a stream does not give its size. */
export interface LogProgress {
  read: number;
  total: number | null;
}

export interface ReaderOptions {
  /** For text in a format that is not known: an nginx `log_format`, as its string or the whole directive. */
  logFormat?: string | undefined;
  /** For JSON that is not known: where it has each field, such as `{ ua: 'request.headers.ua' }`. */
  fields?: Readonly<Record<string, string>> | undefined;
  /** Called for each piece that is read, so very often. */
  onProgress?: ((progress: LogProgress) => void) | undefined;
  signal?: AbortSignal | undefined;
}

/** Turns logs into requests, and refuses a log in which nothing can be read. */
export class LogReader {
  readonly summary: Pick<LogSummary, 'logs' | 'skipped' | 'unreadable'> = {
    logs: [],
    skipped: [],
    unreadable: { lines: 0, first: null },
  };
  private readonly options: ReaderOptions;
  private readonly ownFormat: Format<string> | null;
  private readonly ownFields: OwnFields;
  /** What to say if no log has a request. */
  private likelyCause: LogError | null = null;

  constructor(options: ReaderOptions) {
    this.options = options;
    this.ownFormat = options.logFormat === undefined ? null : ownFormat(options.logFormat);
    this.ownFields = new OwnFields(options.fields);
  }

  async *read(inputs: readonly LogInput[]): AsyncGenerator<LoggedRequest[]> {
    const { onProgress, signal } = this.options;
    const total = sizeOf(inputs);
    let read = 0;
    const onRead = (bytes: number): void => {
      signal?.throwIfAborted();
      read += bytes;
      onProgress?.({ read: Math.round(read), total });
    };
    for await (const log of openLogs(inputs, onRead)) {
      try {
        yield* this.readOne(log);
      } catch (error) {
        this.skipOrThrow(log, error);
      }
    }
    this.assertUseful(inputs);
  }

  private async *readOne({ name, lines }: OpenedLog): AsyncGenerator<LoggedRequest[]> {
    const file = new LogFile(name, new LineReader(this.ownFormat, this.ownFields));
    for await (const batch of lines) yield file.read(batch);
    const refusal = file.refusal();
    if (refusal !== null && file.counts.unreadable > 0) throw refusal;
    this.likelyCause ??= refusal;
    const { logs, unreadable } = this.summary;
    logs.push(file.counts);
    unreadable.lines += file.counts.unreadable;
    unreadable.first ??= file.firstFault;
  }

  private skipOrThrow({ name, isOptional }: OpenedLog, error: unknown): void {
    if (!isOptional || !(error instanceof LogError)) throw error;
    const { code } = error as LogError;
    if (code !== 'log-unknown-format' && code !== 'log-no-user-agent' && code !== 'log-not-text') throw error;
    this.summary.skipped.push({ name, reason: code });
    if (this.likelyCause === null || code === 'log-no-user-agent') this.likelyCause = error;
  }

  private assertUseful(inputs: readonly LogInput[]): void {
    const { logs } = this.summary;
    const readable = logs.find(({ requests }) => requests > 0);
    if (readable === undefined)
      throw this.likelyCause ?? new LogError('log-empty', { logs: inputs.map(({ name }) => name) });
    this.ownFields.assertAllWereMet();
    if (!logs.some(({ hasUserAgents }) => hasUserAgents))
      throw new LogError('log-no-user-agent', { log: readable.name });
  }
}
