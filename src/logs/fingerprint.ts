import { FIRST_MARK, PARAMETER } from '../model/path-masking.ts';
import { hashOf, joinedHash } from './hashes.ts';

/** Numbers that stand for a path, so that it need not be read again to be counted. */
export interface Fingerprint {
  hash: number;
  /** The same for paths that differ only in the values of their parameters. 0 for a path without any. */
  form: number;
  /**
   * The same for paths with one first folder, one set of keys and about one length, which are sampled together. A trap
   * then thins out only its own URLs, and the pages beside it stay whole.
   */
  stratum: number;
}

/** The bits of a stratum that tell only its length, and whether it has parameters. */
export const ROUGH_STRATUM = 31;
const HAS_PARAMETERS = 16;

function folderOf(path: string, end: number): number {
  const slash = path.indexOf('/', 1);
  return slash > 0 && slash < end - 1 ? hashOf(path, 1, slash) | 0 : 0;
}

function stratumOf(kind: number, length: number): number {
  return (((kind << 2) >> 2) & ~ROUGH_STRATUM) | Math.min(15, 32 - Math.clz32(length >> 3));
}

/** `onValue` gets the hash of each `key=value`. */
export function fingerprintOf(path: string, onValue?: (hash: number) => void): Fingerprint {
  const start = path.search(FIRST_MARK);
  if (start < 0) return { hash: hashOf(path), form: 0, stratum: stratumOf(folderOf(path, path.length), path.length) };
  let hash = hashOf(path, 0, start);
  let [form, keys] = [hash, folderOf(path, start)];
  PARAMETER.lastIndex = start;
  for (let from = start; PARAMETER.test(path); from = PARAMETER.lastIndex) {
    const end = PARAMETER.lastIndex;
    const sign = path.indexOf('=', from);
    const value = hashOf(path, from + 1, end);
    const key = sign < 0 || sign >= end ? 1 : hashOf(path, from + 1, sign);
    onValue?.(value);
    hash = joinedHash(hash, value + path.charCodeAt(from));
    form = joinedHash(form, key === 1 ? value : key);
    // A sum, so that their order makes no difference.
    keys = (keys + (key | 0)) | 0;
  }
  return { hash, form, stratum: stratumOf(keys, path.length) | HAS_PARAMETERS };
}
