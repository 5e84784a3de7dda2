import { constants, type Stats } from 'node:fs';
import { access, readlink, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';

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
