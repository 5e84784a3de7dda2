import { stat } from 'node:fs/promises';
import { parse as parsePath } from 'node:path';
import type { LogFileOptions } from '../node.ts';
import { displayName, fileError, type LogInput, openInput, openLog } from '../node.ts';
import { note } from './output.ts';

export interface LogFlags {
  since?: string;
  host?: string;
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
  return name === undefined || source === undefined ? [parsePath(given).name, given] : [name, source];
}

export function scanOptions({ since, host, verify, ranges = [], proxy }: LogFlags): LogFileOptions {
  const sources: Record<string, string[]> = Object.create(null);
  for (const [name, source] of ranges.map(namedRanges)) sources[name] = [...(sources[name] ?? []), source];
  return {
    since,
    host,
    verify,
    ranges: sources,
    proxies: proxy,
    network: { useProxyVariables: true },
  };
}

/** Checks that every log is there before any is read, and gives each once, with its size if it has one. */
export async function findLogs(paths: readonly string[]): Promise<{ path: string; size: number | null }[]> {
  const found = new Map<string, { path: string; size: number | null }>();
  for (const path of paths) {
    const file =
      path === '-'
        ? null
        : await stat(path, { bigint: true }).catch((error) => Promise.reject(fileError('read', path, error)));
    if (file?.isDirectory()) throw fileError('read', path, { code: 'EISDIR' });
    const identity = file?.ino ? `${file.dev} ${file.ino}` : path;
    if (!found.has(identity)) found.set(identity, { path, size: file?.isFile() ? Number(file.size) : null });
  }
  return [...found.values()];
}

/** Runs a job on logs, and shows how far it has read. */
export async function withLogs<Result>(
  logs: Awaited<ReturnType<typeof findLogs>>,
  job: (inputs: LogInput[]) => Promise<Result>,
): Promise<Result> {
  const total = logs.reduce((sum, { size }) => sum + (size ?? Number.NaN), 0);
  const { default: createSpinner } = await import('yocto-spinner');
  const spinner = process.stderr.isTTY ? createSpinner() : null;
  let [read, nextUpdate] = [0, performance.now() + (spinner === null ? BETWEEN_NOTES : QUIET_START)];

  function showProgress(): void {
    const share = total > 0 ? ` (${Math.min(100, Math.floor((read / total) * 100))}%)` : '';
    const text = `Reading logs: ${Math.round(read / MEGABYTE)} MB${share}`;
    if (spinner === null) note(text);
    else spinner.start().text = text;
    nextUpdate = performance.now() + (spinner === null ? BETWEEN_NOTES : BETWEEN_UPDATES);
  }

  async function* content(path: string): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of path === '-' ? openInput(path) : openLog(path)) {
        read += chunk.length;
        if (performance.now() >= nextUpdate) showProgress();
        yield chunk;
      }
    } catch (error) {
      throw fileError('read', path, error);
    }
  }

  try {
    return await job(logs.map(({ path }) => ({ name: displayName(path), content: content(path) })));
  } finally {
    spinner?.stop();
  }
}
