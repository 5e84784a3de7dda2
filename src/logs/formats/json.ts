import type { LogFormat } from '../../model/log-report.ts';
import type { LineReading } from './request.ts';
import { jsonTime } from './time.ts';

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value !== null ? (value as Fields) : {});
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
const firstOf = (values: unknown): string => textOf(Array.isArray(values) ? values[0] : values);

/** A whole number, which an export may have turned into text. NaN for anything else. */
function countOf(value: unknown): number {
  const amount = typeof value === 'string' && value !== '' ? Number(value) : value;
  return Number.isSafeInteger(amount) && (amount as number) >= 0 ? (amount as number) : Number.NaN;
}

/** Reads a line of Caddy's access log or of Cloudflare's `http_requests` data set. */
export function readJsonLine(line: string): LineReading {
  let entry: Fields;
  try {
    entry = JSON.parse(line);
  } catch {
    return 'unreadable';
  }
  const reading = 'EdgeResponseStatus' in entry ? readCloudflare(entry) : readCaddy(entry);
  if (typeof reading === 'string') return reading;
  return reading.status < 1000 && !Number.isNaN(reading.time + reading.bytes) ? reading : 'unreadable';
}

/** The format of a line that could be read. */
export function formatOf(line: string): LogFormat {
  if (!line.startsWith('{')) return 'combined';
  return 'EdgeResponseStatus' in JSON.parse(line) ? 'cloudflare' : 'caddy';
}

function readCaddy(entry: Fields): LineReading {
  // Caddy's own messages may share the stream, and its error log repeats requests.
  if (entry.size === undefined) return 'level' in entry && 'msg' in entry ? 'no-request' : 'unreadable';
  const request = fieldsOf(entry.request);
  if (typeof request.uri !== 'string') return 'unreadable';
  if (request.headers === undefined) return 'no-user-agent';
  const headers = fieldsOf(request.headers);
  return {
    time: jsonTime(entry.ts),
    host: textOf(request.host),
    address: textOf(request.client_ip ?? request.remote_ip ?? request.remote_addr),
    forwardedFor: firstOf(headers['X-Forwarded-For']),
    target: request.uri,
    status: countOf(entry.status),
    bytes: countOf(entry.size),
    userAgent: firstOf(headers['User-Agent']),
  };
}

function readCloudflare(entry: Fields): LineReading {
  // A Worker's requests and Cloudflare's own are logged beside the visitor's, under the same header.
  if (entry.ClientRequestSource !== undefined && entry.ClientRequestSource !== 'eyeball') return 'no-request';
  if (typeof entry.ClientRequestUserAgent !== 'string') return 'no-user-agent';
  const target = entry.ClientRequestURI ?? entry.ClientRequestPath;
  if (typeof target !== 'string') return 'unreadable';
  return {
    time: jsonTime(entry.EdgeStartTimestamp ?? entry.EdgeEndTimestamp),
    host: textOf(entry.ClientRequestHost),
    address: textOf(entry.ClientIP),
    forwardedFor: '',
    target,
    status: countOf(entry.EdgeResponseStatus),
    bytes: countOf(entry.EdgeResponseBytes ?? 0),
    userAgent: entry.ClientRequestUserAgent,
  };
}
