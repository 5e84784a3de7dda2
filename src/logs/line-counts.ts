import { LogError } from '../messages/en/log-errors.ts';
import { shorten } from '../messages/quote.ts';
import type { ReadLog } from '../model/log-report.ts';
import { detached, type LoggedRequest } from './formats/request.ts';
import type { LineReader } from './line-reader.ts';

/** Servers refuse requests long before this. A longer line is cut, and so cannot be read. */
export const LONGEST_LINE = 128 * 1024;
/** A log in which this many lines fail before any is read is refused without reading the rest. */
const FAULTS_BEFORE_REFUSAL = 1000;
const SAMPLE_LENGTH = 300;
/** Kept in a sample: a JSON key, and the words that show where a request line stands. Then any other word. */
const WORD = /("[a-z_@][a-z_.()@-]{0,40}"\s*:|\b(?:GET|HEAD|POST|HTTP)\b)|[\p{L}\p{N}]+/giu;

/** Accounts for every line of a log, or of a part of one. */
export interface LineCounts extends Omit<ReadLog, 'name'> {
  firstFault: { line: number; text: string } | null;
  firstMessage: string | null;
  /** Unreadable lines before the first request. */
  leadingFaults: number;
  lacksUserAgent: boolean;
}

export function noLines(): LineCounts {
  return {
    format: null,
    lines: 0,
    requests: 0,
    unreadable: 0,
    otherLines: 0,
    hasUserAgents: false,
    firstFault: null,
    firstMessage: null,
    leadingFaults: 0,
    lacksUserAgent: false,
  };
}

/**
 * A line that could not be read, as a report may show it. Nobody knows where such a line has its addresses and names,
 * so only its shape is kept: each letter becomes x and each digit 0. A short line of plain words is no request's.
 */
function maskLine(line: string): string {
  if (/^[a-z *:!-]{0,60}$/i.test(line) && !/:\S/.test(line)) return detached(line);
  const mask = (word: string): string => word.replace(/\p{L}/gu, 'x').replace(/\p{N}/gu, '0');
  return detached(shorten(line, SAMPLE_LENGTH).replace(WORD, (word, kept?: string) => kept ?? mask(word)));
}

/** Counts a line, and gives its request if it is one. */
export function readLine(untrimmed: string, reader: LineReader, counts: LineCounts): LoggedRequest | null {
  counts.lines++;
  const line = untrimmed.trim();
  if (line === '') return null;
  const reading = line.length > LONGEST_LINE ? 'unreadable' : reader.read(line);
  if (typeof reading !== 'string') {
    counts.requests++;
    counts.format ??= reader.format;
    counts.hasUserAgents ||= reading.userAgent !== '';
    return reading;
  }
  if (reading === 'no-request') {
    counts.otherLines++;
    if (!line.startsWith('#')) counts.firstMessage ??= maskLine(line);
  } else {
    counts.unreadable++;
    counts.firstFault ??= { line: counts.lines, text: maskLine(line) };
    counts.lacksUserAgent ||= reading === 'no-user-agent';
    if (counts.requests === 0) counts.leadingFaults++;
  }
  return null;
}

/** Adds the lines that follow those in `counts`. */
export function addLines(counts: LineCounts, more: LineCounts): void {
  if (counts.requests === 0) counts.leadingFaults += more.leadingFaults;
  counts.firstFault ??= more.firstFault && { ...more.firstFault, line: counts.lines + more.firstFault.line };
  counts.firstMessage ??= more.firstMessage;
  counts.format ??= more.format;
  counts.hasUserAgents ||= more.hasUserAgents;
  counts.lacksUserAgent ||= more.lacksUserAgent;
  for (const key of ['lines', 'requests', 'unreadable', 'otherLines'] as const) counts[key] += more[key];
}

/** A server that was switched from the common format to the combined one has its readable lines at the end. */
export function isHopeless({ leadingFaults, lacksUserAgent }: LineCounts): boolean {
  return leadingFaults >= FAULTS_BEFORE_REFUSAL && !lacksUserAgent;
}

/** Why a log has no request to start with. Null if it holds nothing. */
export function refusalOf(log: string, { firstFault, firstMessage, lacksUserAgent }: LineCounts): LogError | null {
  const sample = firstFault?.text ?? firstMessage;
  if (sample === null) return null;
  return lacksUserAgent
    ? new LogError('log-no-user-agent', { log })
    : new LogError('log-unknown-format', { log, sample });
}
