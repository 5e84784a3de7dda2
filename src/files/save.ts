import type { Stats } from 'node:fs';
import { access, appendFile, constants, readlink, realpath, stat, truncate, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { fileError } from './read.ts';

/** The folder is closed to us, or the file is a mount of its own, as in a container. */
const CANNOT_RENAME = ['EACCES', 'EPERM', 'EBUSY', 'EROFS'];

/**
 * Saves a file, and keeps its mode, its owner and every link to it. It is replaced in one step, so that a kill or a full
 * disk leaves the old file whole, unless only writing into it can keep those.
 */
export async function saveFile(path: string, text: string): Promise<void> {
  try {
    const existing = await writableFile(path);
    if (existing === null) return await replace(await linkTarget(path), text);
    if (!existing.isFile()) return await writeFile(path, text);
    if (!survivesRename(existing)) return await overwrite(path, text, existing.size);
    await replace(path, text).catch((error: NodeJS.ErrnoException) => {
      if (!CANNOT_RENAME.includes(error.code ?? '')) throw error;
      return overwrite(path, text, existing.size);
    });
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** What is at the path now, or null if the file would be new. Throws if it cannot be written. */
export async function writableFile(path: string): Promise<Stats | null> {
  const existing = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT' || /[/\\]$|^$/.test(path)) throw error;
    return null;
  });
  if (existing?.isDirectory()) throw new Error('it is a folder, not a file');
  // A rename would get past a read-only file's protection.
  if (existing?.isFile() && (existing.mode & 0o222) === 0) throw new Error('it is read-only');
  if (existing === null) await access(dirname(await linkTarget(path)), constants.W_OK);
  else if (existing.isFile()) await access(path, constants.W_OK);
  return existing;
}

/** Where a file that does not exist yet would be made, past any symlinks. */
export async function linkTarget(path: string): Promise<string> {
  const folder = await realpath(dirname(path));
  const link = await readlink(path).catch(() => null);
  return link === null ? join(folder, basename(path)) : linkTarget(resolve(folder, link));
}

/** A new file in its place has no hard links, and only root can give it to another owner. */
function survivesRename({ nlink, uid, gid }: Stats): boolean {
  const user = process.getuid?.() ?? 0;
  return nlink === 1 && (user === 0 || (user === uid && process.getgroups?.().includes(gid) === true));
}

async function replace(path: string, text: string): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  // The library's own write takes a short count, as on a full disk, for success.
  await writeFileAtomic(path, '', { tmpfileCreated: (temporary) => writeFile(temporary, text) });
}

/** The file grows first, so that a full disk is met before any old byte is gone. */
async function overwrite(path: string, text: string, oldSize: number): Promise<void> {
  const bytes = Buffer.from(text);
  try {
    await appendFile(path, bytes.subarray(oldSize));
  } catch (error) {
    await truncate(path, oldSize);
    throw error;
  }
  await writeFile(path, bytes, { flag: 'r+' });
  await truncate(path, bytes.length);
}
