import { LogError } from '../messages/en/log-errors.ts';
import { shorten } from '../messages/quote.ts';
import type { LogSummary, ReadLog } from '../model/log-report.ts';
import { detached, type LoggedRequest } from './formats/request.ts';
import { LONGEST_LINE } from './input.ts';
import type { LineReader } from './line-reader.ts';

/** A log in which this many lines fail before any is read is refused without reading the rest. */
const FAULTS_BEFORE_REFUSAL = 1000;
const SAMPLE_LENGTH = 300;
/** Kept in a sample: a JSON key, and the words that show where a request line stands. Then any other word. */
const WORD = /("[a-z_@][a-z_.()@-]{0,40}"\s*:|\b(?:GET|HEAD|POST|HTTP)\b)|[\p{L}\p{N}]+/giu;

/**
 * A line that could not be read, as a report may show it. Nobody knows where such a line has its addresses and names,
 * so only its shape is kept: each letter becomes x and each digit 0. A short line of plain words is no request's.
 */
function maskLine(line: string): string {
  if (/^[a-z *:!-]{0,60}$/i.test(line) && !/:\S/.test(line)) return line;
  const mask = (word: string): string => word.replace(/\p{L}/gu, 'x').replace(/\p{N}/gu, '0');
  return shorten(line, SAMPLE_LENGTH).replace(WORD, (word, kept?: string) => kept ?? mask(word));
}

/** Turns the lines of one file into requests, and accounts for every other line. */
export class LogFile {
  readonly counts: ReadLog;
  firstFault: LogSummary['unreadable']['first'] = null;
  private readonly lineReader: LineReader;
  private firstMessage: string | null = null;
  private lacksUserAgent = false;

  constructor(name: string, lineReader: LineReader) {
    this.counts = { name, format: null, lines: 0, requests: 0, unreadable: 0, otherLines: 0, hasUserAgents: false };
    this.lineReader = lineReader;
  }

  read(lines: readonly string[]): LoggedRequest[] {
    const { counts, lineReader } = this;
    const requests: LoggedRequest[] = [];
    for (const untrimmed of lines) {
      counts.lines++;
      const line = untrimmed.trim();
      if (line === '') continue;
      const reading = line.length > LONGEST_LINE ? 'unreadable' : lineReader.read(line);
      if (reading === 'no-request') this.countMessage(line);
      else if (typeof reading === 'string') this.countFault(line, reading);
      else {
        counts.format ??= lineReader.format;
        counts.hasUserAgents ||= reading.userAgent !== '';
        requests.push(reading);
      }
    }
    counts.requests += requests.length;
    return requests;
  }

  /** Why no request has been read. Null if one has, or if the file holds nothing. */
  refusal(): LogError | null {
    const { name: log, format } = this.counts;
    const sample = this.firstFault?.text ?? this.firstMessage;
    if (format !== null || sample === null) return null;
    return this.lacksUserAgent
      ? new LogError('log-no-user-agent', { log })
      : new LogError('log-unknown-format', { log, sample });
  }

  private countMessage(line: string): void {
    this.counts.otherLines++;
    if (!line.startsWith('#')) this.firstMessage ??= detached(maskLine(line));
  }

  private countFault(line: string, fault: 'unreadable' | 'no-user-agent'): void {
    const { counts } = this;
    counts.unreadable++;
    this.firstFault ??= { log: counts.name, line: counts.lines, text: detached(maskLine(line)) };
    this.lacksUserAgent ||= fault === 'no-user-agent';
    // A server that was switched from the common format to the combined one has its readable lines at the end.
    if (counts.format === null && !this.lacksUserAgent && counts.unreadable >= FAULTS_BEFORE_REFUSAL)
      throw this.refusal();
  }
}
