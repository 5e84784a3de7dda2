import { access, constants, lstat, readlink, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { fileError } from './read.ts';

/** Throws if saving to `output` would replace one of the command's own inputs. */
export async function assertNotAmong(output: string, inputs: readonly string[]): Promise<void> {
  const [target, ...sources] = await Promise.all([output, ...inputs].map((path) => realpath(path).catch(() => null)));
  if (target !== null && sources.includes(target ?? null))
    throw new Error(`Cannot write ${output}: it is one of the inputs, which would be lost.`);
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
