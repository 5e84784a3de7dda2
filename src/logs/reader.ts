import { LogError } from '../messages/en/log-errors.ts';
import { shorten } from '../messages/quote.ts';
import type { LogSummary } from '../model/log-report.ts';
import { JSON_FORMATS, TEXT_FORMATS } from './formats/index.ts';
import { parseEntry } from './formats/json.ts';
import { detached, type LineReading, type LoggedRequest } from './formats/request.ts';
import { LONGEST_LINE, type LogInput, linesOf } from './lines.ts';

/** A log in which this many lines fail before any is read is refused without reading the rest. */
const FAULTS_BEFORE_REFUSAL = 1000;
const SAMPLE_LENGTH = 300;

/** Turns logs into requests, keeps count of what it cannot read, and refuses a log in which nothing can be. */
export class LogReader {
  readonly logs: LogSummary['logs'] = [];
  readonly unreadable: LogSummary['unreadable'] = { lines: 0, first: null };
  private hasUserAgents = false;

  async *read(inputs: readonly LogInput[]): AsyncGenerator<LoggedRequest[]> {
    for (const input of inputs) yield* this.readOne(input);
    const readable = this.logs.find(({ format }) => format !== null);
    if (readable === undefined) throw new LogError('log-empty', { logs: inputs.map(({ name }) => name) });
    if (!this.hasUserAgents) throw new LogError('log-no-user-agent', { log: readable.name });
  }

  private async *readOne(input: LogInput): AsyncGenerator<LoggedRequest[]> {
    const file = new LogFile(input.name, this.unreadable);
    this.logs.push(file.summary);
    for await (const lines of linesOf(input)) {
      const requests = file.read(lines);
      this.hasUserAgents ||= requests.some(({ userAgent }) => userAgent !== '');
      yield requests;
    }
    file.refuseIfUnread(1);
  }
}

class LogFile {
  readonly summary: LogSummary['logs'][number];
  private readonly unreadable: LogSummary['unreadable'];
  private faults = 0;
  private sample = '';
  private lacksUserAgent = false;

  constructor(name: string, unreadable: LogSummary['unreadable']) {
    this.summary = { name, format: null, lines: 0 };
    this.unreadable = unreadable;
  }

  read(lines: readonly string[]): LoggedRequest[] {
    const requests: LoggedRequest[] = [];
    for (const untrimmed of lines) {
      this.summary.lines++;
      // This also drops a byte order mark.
      const line = untrimmed.trim();
      const reading = line === '' ? 'no-request' : this.readLine(line);
      if (typeof reading !== 'string') {
        requests.push(reading);
      } else if (reading !== 'no-request') this.countFault(line, reading);
    }
    return requests;
  }

  /** Throws if no line was read, and at least this many could not be. */
  refuseIfUnread(leastFaults: number): void {
    if (this.summary.format !== null || this.faults < leastFaults) return;
    const log = this.summary.name;
    if (this.lacksUserAgent) throw new LogError('log-no-user-agent', { log });
    throw new LogError('log-unknown-format', { log, sample: this.sample });
  }

  private readLine(line: string): LineReading {
    if (line.length > LONGEST_LINE) return 'unreadable';
    return line.startsWith('{') ? this.readAs(JSON_FORMATS, parseEntry(line)) : this.readAs(TEXT_FORMATS, line);
  }

  private readAs<Line>(
    formats: readonly { name: string; read(line: Line): LineReading | null }[],
    line: Line,
  ): LineReading {
    for (const { name, read } of formats) {
      const reading = read(line);
      if (reading === null) continue;
      if (typeof reading === 'string') return reading;
      if (!(reading.status < 1000) || Number.isNaN(reading.time + reading.bytes)) break;
      this.summary.format ??= name;
      return reading;
    }
    return 'unreadable';
  }

  private countFault(line: string, fault: 'unreadable' | 'no-user-agent'): void {
    if (this.faults++ === 0) this.sample = detached(shorten(line, SAMPLE_LENGTH));
    this.lacksUserAgent ||= fault === 'no-user-agent';
    this.unreadable.lines++;
    this.unreadable.first ??= { log: this.summary.name, line: this.summary.lines, text: this.sample };
    // A server that was switched from the common format to the combined one has its readable lines at the end.
    if (!this.lacksUserAgent) this.refuseIfUnread(FAULTS_BEFORE_REFUSAL);
  }
}
