import { createReadStream } from 'node:fs';
import { access, constants, lstat, readlink, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Readable } from 'node:stream';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'part of the path is not a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  ELOOP: 'its links go round in a loop',
};

export function fileError(action: 'read' | 'write', path: string, error: unknown): Error {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Error(`Cannot ${action} ${displayName(path)}: ${CAUSES[code] ?? message}.`, { cause: error });
}

export function displayName(path: string): string {
  return path === '-' ? 'standard input' : path;
}

let isStandardInputTaken = false;

/** A file, or standard input for `-`. */
export function openInput(path: string): Readable {
  if (path !== '-') return createReadStream(path);
  if (isStandardInputTaken) throw new Error('it can be read only once, so give the other input as a file');
  isStandardInputTaken = true;
  return process.stdin;
}

/** The first `limit` bytes of a file or of standard input. */
export async function readStart(path: string, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of openInput(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size >= limit) break;
    }
  } catch (error) {
    throw fileError('read', path, error);
  }
  return Buffer.concat(chunks, Math.min(size, limit));
}

/** A whole file. One over the limit is refused. */
export async function readWhole(path: string, limitInMiB: number): Promise<Uint8Array> {
  const limit = limitInMiB * 1024 * 1024;
  const bytes = await readStart(path, limit + 1);
  if (bytes.length > limit)
    throw new Error(`Cannot read ${displayName(path)}: it is over the limit of ${limitInMiB} MiB.`);
  return bytes;
}

/** Replaces a file in one step, and keeps its mode, its owner and any symlink to it. */
export async function saveFile(path: string, text: string): Promise<void> {
  try {
    const existing = await stat(path).catch(() => null);
    // A device or a pipe, such as /dev/stdout, must not be replaced by a file.
    if (existing !== null && !existing.isFile()) return await writeFile(path, text);
    // A rename would get past a read-only file's protection.
    if (existing !== null && (existing.mode & 0o222) === 0) throw new Error('it is read-only');
    if (existing !== null) await access(path, constants.W_OK);
    const isDanglingLink = existing === null && (await lstat(path).catch(() => null)) !== null;
    const { default: writeFileAtomic } = await import('write-file-atomic');
    await writeFileAtomic(isDanglingLink ? resolve(dirname(path), await readlink(path)) : path, text);
  } catch (error) {
    throw fileError('write', path, error);
  }
}
