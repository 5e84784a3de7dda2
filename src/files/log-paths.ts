import { type BigIntStats, closeSync, openAsBlob, openSync, readSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { LogInput } from '../logs/input.ts';
import { displayName, fileError, inputChunks } from './read.ts';

const READ_SIZE = 256 * 1024;

interface FoundLogs {
  inputs: LogInput[];
  /** Every file that will be read, also those in folders. */
  paths: string[];
}

/** Checks that every log is there before any is read. A path is a file, a folder, or `-` for standard input. */
export async function findLogs(logs: readonly (string | LogInput)[]): Promise<FoundLogs> {
  const finder = new LogFinder();
  const inputs: LogInput[] = [];
  for (const log of logs) inputs.push(...(typeof log === 'string' ? await finder.find(log) : [log]));
  return { inputs, paths: finder.paths };
}

class LogFinder {
  readonly paths: string[] = [];
  private readonly met = new Set<string>();

  /** Nothing for a file that was met before, under any name. */
  async find(path: string, isInFolder = false): Promise<LogInput[]> {
    const stats = path === '-' ? null : await statsOf(path, isInFolder);
    // A container's access.log is a link to its standard output, which would never end.
    if (isInFolder && !stats?.isFile() && !stats?.isDirectory()) return [];
    const identity = stats?.ino ? `${stats.dev} ${stats.ino}` : path;
    if (this.met.has(identity)) return [];
    this.met.add(identity);
    if (stats?.isDirectory()) return [{ name: path, files: await this.filesIn(path) }];
    this.paths.push(path);
    const name = displayName(path);
    if (!stats?.isFile()) return [{ name, content: inputChunks(path) }];
    return [{ name, content: fileChunks(path), size: Number(stats.size), asBlob: () => openAsBlob(path) }];
  }

  private async filesIn(folder: string): Promise<LogInput[]> {
    const names = await readdir(folder).catch((error) => Promise.reject(fileError('read', folder, error)));
    const files: LogInput[] = [];
    for (const name of names.sort()) files.push(...(await this.find(join(folder, name), true)));
    return files;
  }
}

/** Null for a link in a folder that leads nowhere. */
async function statsOf(path: string, isInFolder: boolean): Promise<BigIntStats | null> {
  try {
    return await stat(path, { bigint: true });
  } catch (error) {
    if (isInFolder && (error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw fileError('read', path, error);
  }
}

/**
 * A file's bytes, each piece in the same buffer, so that it must be used before the next is asked for. While all cores
 * read lines, a stream's thread pool and its new buffers would take a tenth of the time.
 */
async function* fileChunks(path: string): AsyncGenerator<Uint8Array> {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const buffer = Buffer.allocUnsafeSlow(READ_SIZE);
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer)) {
      yield new Uint8Array(buffer.buffer, 0, length);
      await setImmediate();
    }
  } catch (error) {
    throw fileError('read', path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
