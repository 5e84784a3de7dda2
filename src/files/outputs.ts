import { type BigIntStats, fstatSync } from 'node:fs';
import { appendFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { SIZE_LIMIT } from '../core/codes.ts';
import { fileError, readStart } from './read.ts';
import { saveFile } from './save.ts';
import { linkTarget, writableFile } from './write-target.ts';

export interface SaveOptions {
  /** Given the first megabyte of a file that has content: why it must not be replaced, or null if it may be. */
  objection?: ((existing: Uint8Array) => string | null) | undefined;
}

/** A file that a run may save, known to be none of its inputs and no other output. */
export interface OutputFile {
  path: string;
  save(text: string, options?: SaveOptions): Promise<void>;
}

type Paths = readonly (string | undefined)[];

/** A name for something that the shell has opened, perhaps for appending. */
const DESCRIPTOR = /^\/(?:dev\/std(?:out|err)|(?:dev|proc\/self)\/fd\/\d+)$/;

/**
 * To be called before any work, with every output and input of the run. Throws if an output cannot be written, or is
 * another of them under any name. An input `-` is standard input. An output that is absent or `-` gives null.
 */
export async function planOutputs(outputs: Paths, inputs: Paths): Promise<(OutputFile | null)[]> {
  const read = await Promise.all(inputs.map(inputIdentity));
  const standardOutput = descriptorIdentity(1);
  if (standardOutput !== null && read.includes(standardOutput))
    throw new Error('Cannot print into one of the inputs. If that was done with >, the shell has emptied the file.');
  const printed = [standardOutput, descriptorIdentity(2)];
  const saved: (string | null)[] = [];
  const files: (OutputFile | null)[] = [];
  for (const path of outputs) {
    if (path === undefined || path === '-') {
      files.push(null);
      continue;
    }
    try {
      const identity = await outputIdentity(path);
      if (identity !== null) assertApart(identity, read, isDescriptor(path) ? saved : [...saved, ...printed]);
      saved.push(identity);
    } catch (error) {
      throw fileError('write', path, error);
    }
    files.push({ path, save: (text, options = {}) => save(path, text, options) });
  }
  return files;
}

function assertApart(identity: string, inputs: (string | null)[], outputs: (string | null)[]): void {
  if (inputs.includes(identity)) throw new Error('it is one of the inputs, which would be lost');
  if (outputs.includes(identity)) throw new Error('another output goes to the same file, and one would be lost');
}

async function save(path: string, text: string, { objection }: SaveOptions): Promise<void> {
  if (isDescriptor(path)) return append(path, text);
  const existing = await stat(path).catch(() => null);
  if (objection !== undefined && existing?.isFile() && existing.size > 0) {
    const reason = objection(await readStart(path, SIZE_LIMIT * 2));
    if (reason !== null) throw new Error(`Cannot write ${path}: ${reason}`);
  }
  await saveFile(path, text);
}

/** Our own streams are written to as they are: opened anew, they would lose their place, or fail if they are sockets. */
async function append(path: string, text: string): Promise<void> {
  const stream = /(?:out|\/1)$/.test(path) ? process.stdout : /(?:err|\/2)$/.test(path) ? process.stderr : null;
  try {
    if (stream === null) return await appendFile(path, text);
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) => stream.write(text, done));
    if (error && error.code !== 'EPIPE') throw error;
  } catch (error) {
    throw fileError('write', path, error);
  }
}

function isDescriptor(path: string): boolean {
  return DESCRIPTOR.test(resolve(path));
}

/** The same for every name of one file. Null for a device or a pipe, where nothing is kept that could be lost. */
function identityOf(stats: BigIntStats): string | null {
  return stats.isFile() ? `${stats.dev}:${stats.ino}` : null;
}

function descriptorIdentity(descriptor: number): string | null {
  return identityOf(fstatSync(descriptor, { bigint: true }));
}

async function inputIdentity(path: string | undefined): Promise<string | null> {
  if (path === undefined) return null;
  return path === '-' ? descriptorIdentity(0) : stat(path, { bigint: true }).then(identityOf, () => null);
}

async function outputIdentity(path: string): Promise<string | null> {
  const isNew = !isDescriptor(path) && (await writableFile(path)) === null;
  return isNew ? linkTarget(path) : identityOf(await stat(path, { bigint: true }));
}
