import type { Stats } from 'node:fs';
import { appendFile, truncate, writeFile } from 'node:fs/promises';
import { fileError } from './read.ts';
import { linkTarget, writableFile } from './write-target.ts';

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
