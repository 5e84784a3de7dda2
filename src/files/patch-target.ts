import { realpath, stat } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import { renamePatch } from '../edit/patch.ts';

export interface FilePatch {
  patch: string;
  /** Why `git apply` cannot take it in the working folder, or null if it can. */
  obstacle: 'no-file' | 'outside-folder' | null;
}

/**
 * Makes a patch name the file at `path`, so that `git apply` in the working folder changes that file and no other.
 * For `-`, that is the file behind standard input. A patch of piped text names no file at all.
 */
export async function patchFor(patch: string, path: string): Promise<FilePatch> {
  const file = await fileBehind(path === '-' ? '/dev/stdin' : path);
  if (file === null) return { patch: renamePatch(patch, '-'), obstacle: 'no-file' };
  const name = relative(await realpath('.'), file).replaceAll(sep, '/');
  return { patch: renamePatch(patch, name), obstacle: name.startsWith('../') ? 'outside-folder' : null };
}

/** Past any symlink, which git would patch in place of its file. */
async function fileBehind(path: string): Promise<string | null> {
  try {
    const real = await realpath(path);
    return (await stat(real)).isFile() ? real : null;
  } catch {
    return null;
  }
}
