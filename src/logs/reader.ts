import { LogError } from '../messages/en/log-errors.ts';
import type { LogSummary, ReadLog, SkipReason } from '../model/log-report.ts';
import { type Block, blocksOf } from './blocks.ts';
import { Copies } from './copies.ts';
import { type LogInput, type OpenedLog, openLogs, sizeOf } from './input.ts';
import { addLines, isHopeless, type LineCounts, noLines, refusalOf } from './line-counts.ts';
import { PartContext } from './part-context.ts';
import type { Part, PartReader, PartReading } from './part-reader.ts';

/** In bytes as they are stored. `total` is null where a stream does not give its size. */
export interface LogProgress {
  read: number;
  total: number | null;
}

export interface ReaderOptions {
  /** Called for each piece that is read, so very often. */
  onProgress?: ((progress: LogProgress) => void) | undefined;
  signal?: AbortSignal | undefined;
}

/** Other threads that read parts. */
export interface PartHelpers {
  /** How many parts may be under way at once. */
  readonly window: number;
  /** Null if all are busy, or none is needed yet. */
  read(part: Part): Promise<PartReading> | null;
  close(): void;
}

/** A log, as far as its parts have been added up. */
interface LogUnderWay extends Pick<ReadLog, 'name' | 'isCutShort' | 'repeats'> {
  counts: LineCounts;
  /** The lines that are counted under an earlier log. */
  repeatedLines: number;
}

const SKIP_REASONS: Partial<Record<LogError['code'], SkipReason>> = {
  'log-unknown-format': 'log-unknown-format',
  'log-no-user-agent': 'log-no-user-agent',
  'log-not-text': 'log-not-text',
  'not-a-log': 'not-a-log',
  'log-broken-gzip': 'log-damaged',
  'log-broken-zip': 'log-damaged',
};
/** Where no log can be read, the last of these that is among the reasons is the likeliest cause. */
const BY_LIKELIHOOD: readonly (SkipReason | undefined)[] = [
  'not-a-log',
  'log-unknown-format',
  'log-not-text',
  'log-damaged',
  'log-no-user-agent',
];
const HEAD_LENGTH = 1024;
/** A control character that no terminal's colour and no truncated log has, or bytes that are far from UTF-8. */
const NOT_TEXT = /^%PDF-|[^\P{Cc}\0\t\n\r](?!\[)|\uFFFD{3}/u;

/** Cuts logs into parts and has them read. It gives the readings in the logs' order, whichever thread made them. */
export class LogReader {
  private readonly options: ReaderOptions;
  private readonly own: PartReader;
  private readonly helpers: PartHelpers | undefined;
  private readonly underWay: { log: LogUnderWay; reading: Promise<PartReading> | PartReading }[] = [];
  private readonly logs: LogUnderWay[] = [];
  private readonly skipped: LogSummary['skipped'] = [];
  private unmetFields: string[] | null = null;
  /** What to say if no log has a request. */
  private likelyCause: LogError | null = null;

  constructor(options: ReaderOptions, own: PartReader, helpers?: PartHelpers) {
    this.options = options;
    this.own = own;
    this.helpers = helpers;
  }

  async *read(inputs: readonly LogInput[]): AsyncGenerator<PartReading> {
    const { onProgress, signal } = this.options;
    const total = sizeOf(inputs);
    let read = 0;
    const onRead = (bytes: number): void => {
      signal?.throwIfAborted();
      read += bytes;
      onProgress?.({ read: Math.round(read), total });
    };
    const copies = new Copies();
    try {
      for await (const opened of openLogs(inputs, onRead))
        yield* this.readOne(opened, inputs.length > 1 || opened.isOptional ? copies : null);
      while (this.underWay.length > 0) yield await this.nextReading();
    } finally {
      this.helpers?.close();
    }
    this.assertUseful(inputs);
  }

  summary(): Pick<LogSummary, 'logs' | 'skipped' | 'unreadable'> {
    const faulty = this.logs.find(({ counts }) => counts.firstFault !== null);
    const fault = faulty?.counts.firstFault;
    return {
      logs: this.logs.map(({ name, counts, repeatedLines: _, ...marks }) => {
        const { format, lines, requests, unreadable, otherLines, hasUserAgents } = counts;
        return { name, format, lines, requests, unreadable, otherLines, hasUserAgents, ...marks };
      }),
      skipped: this.skipped,
      unreadable: {
        lines: this.logs.reduce((sum, { counts }) => sum + counts.unreadable, 0),
        first: faulty && fault ? { log: faulty.name, line: faulty.repeatedLines + fault.line, text: fault.text } : null,
      },
    };
  }

  private async *readOne({ name, bytes, isOptional }: OpenedLog, copies: Copies | null): AsyncGenerator<PartReading> {
    const log: LogUnderWay = { name, counts: noLines(), repeatedLines: 0 };
    const context = new PartContext();
    const onRepeat = (earlier: string, lines: Block): void => {
      log.repeats = earlier;
      log.repeatedLines += lineCount(lines);
      context.next(lines);
    };
    let head: string | undefined;
    const refusal = (): LogError | null =>
      NOT_TEXT.test(head ?? '') && !log.counts.lacksUserAgent
        ? new LogError('not-a-log', { log: name })
        : refusalOf(name, log.counts);
    try {
      for await (const lines of copies?.newIn(name, blocksOf(bytes), onRepeat) ?? blocksOf(bytes)) {
        head ??= new TextDecoder().decode(lines.subarray(0, HEAD_LENGTH));
        const part = { context: context.next(lines), lines };
        if (log.counts.requests > 0)
          this.underWay.push({ log, reading: this.helpers?.read(part) ?? (await this.own.read(part)) });
        else {
          // Until a file is known to be a log, no more of it is read than it takes to find out.
          const reading = await this.own.read(part);
          addLines(log.counts, reading.lines);
          if (isHopeless(log.counts)) throw refusal();
          this.underWay.push({ log, reading: { ...reading, lines: noLines() } });
        }
        while (this.underWay.length > (this.helpers?.window ?? 0)) yield await this.nextReading();
      }
      if (log.counts.requests === 0 && log.counts.unreadable > 0 && log.repeats === undefined) throw refusal();
      if (log.counts.requests === 0) this.likelyCause ??= refusal();
    } catch (error) {
      const reason = this.reasonToGoOn(error, isOptional);
      if (log.counts.requests === 0) return void this.skipped.push({ name, reason: log.repeats ? 'log-copy' : reason });
      log.isCutShort = true;
    }
    if (log.repeats !== undefined && head === undefined) this.skipped.push({ name, reason: 'log-copy' });
    else this.logs.push(log);
  }

  private async nextReading(): Promise<PartReading> {
    const { log, reading: pending } = this.underWay.shift() as (typeof this.underWay)[number];
    const reading = await pending;
    addLines(log.counts, reading.lines);
    this.unmetFields = reading.unmetFields.filter((place) => this.unmetFields?.includes(place) ?? true);
    return reading;
  }

  /** Throws the error again unless it is about a file that came with a folder or a ZIP. */
  private reasonToGoOn(error: unknown, isOptional: boolean): SkipReason {
    const reason = error instanceof LogError ? SKIP_REASONS[(error as LogError).code] : undefined;
    if (!isOptional || reason === undefined) throw error;
    const before = this.likelyCause && SKIP_REASONS[this.likelyCause.code];
    if (before === null || BY_LIKELIHOOD.indexOf(reason) > BY_LIKELIHOOD.indexOf(before))
      this.likelyCause = error as LogError;
    return reason;
  }

  private assertUseful(inputs: readonly LogInput[]): void {
    const readable = this.logs.filter(({ counts }) => counts.requests > 0);
    const [first] = readable;
    if (first === undefined || readable.every(({ isCutShort }) => isCutShort))
      throw this.likelyCause ?? new LogError('log-empty', { logs: inputs.map(({ name }) => name) });
    const [place] = this.unmetFields ?? [];
    if (place !== undefined) throw new LogError('log-field-not-found', { place });
    if (!readable.some(({ counts }) => counts.hasUserAgents))
      throw new LogError('log-no-user-agent', { log: first.name });
  }
}

function lineCount(lines: Block): number {
  let count = 0;
  for (let at = lines.indexOf(0x0a); at >= 0; at = lines.indexOf(0x0a, at + 1)) count++;
  return count;
}
