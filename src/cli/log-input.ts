import { parse as parsePath } from 'node:path';
import type { LogProgress } from '../logs.ts';
import type { LogFileOptions } from '../node.ts';
import { note } from './output.ts';

export interface LogFlags {
  since?: string;
  host?: string;
  logFormat?: string;
  field?: string[];
  verify?: boolean;
  ranges?: string[];
  proxy?: string[];
}

const MEGABYTE = 1_000_000;
/** In milliseconds: a short job shows no progress, and one whose notes go to a file shows little. */
const [QUIET_START, BETWEEN_UPDATES, BETWEEN_NOTES] = [700, 100, 5000];

/** `NAME=FILE`, or a file that is called after its crawler, such as gptbot.json. */
function namedRanges(given: string): [name: string, source: string] {
  const [, name, source] = /^([^=/\\]+)=(.+)$/s.exec(given) ?? [];
  if (name !== undefined && source !== undefined) return [name, source];
  // Of a URL, only the path may be repeated in an error.
  const path = given.includes('://') ? (URL.parse(given)?.pathname ?? '') : given;
  return [parsePath(path).name, given];
}

function namedField(given: string): [name: string, place: string] {
  const [, name, place] = /^([^=]+)=(.+)$/s.exec(given) ?? [];
  if (name === undefined || place === undefined)
    throw new Error('--field takes a name and a place in the JSON, such as ua=request.headers.ua.');
  return [name.trim(), place.trim()];
}

/** The files that the flags name, which no output may replace. */
export function rangeFiles({ ranges = [] }: LogFlags): string[] {
  return ranges.map((given) => namedRanges(given)[1]);
}

function scanOptions({ since, host, logFormat, field = [], verify, ranges = [], proxy }: LogFlags): LogFileOptions {
  const sources: Record<string, string[]> = Object.create(null);
  for (const [name, source] of ranges.map(namedRanges)) sources[name] = [...(sources[name] ?? []), source];
  const fields = Object.fromEntries(field.map(namedField));
  return {
    since,
    host,
    logFormat,
    fields,
    verify,
    ranges: sources,
    proxies: proxy,
    network: { useProxyVariables: true },
  };
}

/** Runs a job on logs with the options that the flags stand for, and shows how far it has read. */
export async function withLogOptions<Result>(
  flags: LogFlags,
  job: (options: LogFileOptions) => Promise<Result>,
): Promise<Result> {
  const spinner = process.stderr.isTTY ? (await import('yocto-spinner')).default() : null;
  let nextUpdate = performance.now() + (spinner === null ? BETWEEN_NOTES : QUIET_START);

  function onProgress({ read, total }: LogProgress): void {
    if (performance.now() < nextUpdate) return;
    const share = total ? ` (${Math.min(100, Math.floor((read / total) * 100))}%)` : '';
    const text = `Reading logs: ${Math.round(read / MEGABYTE)} MB${share}`;
    if (spinner === null) note(text);
    else spinner.start().text = text;
    nextUpdate = performance.now() + (spinner === null ? BETWEEN_NOTES : BETWEEN_UPDATES);
  }

  try {
    return await job({ ...scanOptions(flags), onProgress });
  } finally {
    spinner?.stop();
  }
}
