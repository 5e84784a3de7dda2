import { HIGH_START, joined, joinedHash, LOW_START, nextHigh, nextLow } from './hashes.ts';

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
const [HASH, AMPERSAND, SLASH, SEMICOLON, EQUALS, QUESTION] = [0x23, 0x26, 0x2f, 0x3b, 0x3d, 0x3f];

/**
 * `onValue` gets what `hashOf` would give for each `key=value`, and where its value is.
 * Each character is read once, since that is most of the cost.
 */
export function fingerprintOf(path: string, onValue?: (hash: number, start: number, end: number) => void): Fingerprint {
  const { length } = path;
  let hash = 0;
  let form = 0;
  let kind = 0;
  let key = 0;
  let start = 0;
  let high = HIGH_START;
  let low = LOW_START;
  let hasParameters = false;
  for (let at = 0; at <= length; at++) {
    const code = at < length ? path.charCodeAt(at) : AMPERSAND;
    if (code === AMPERSAND || code === SEMICOLON || (hash === 0 && (code === QUESTION || code === HASH))) {
      const piece = joined(high, low);
      hasParameters = hash !== 0;
      if (hasParameters) onValue?.(piece, key === 0 ? 0 : start, at);
      // A sum, so that the keys' order makes no difference.
      kind = (kind + key) | 0;
      form = joinedHash(form, key === 0 ? piece : key);
      hash = joinedHash(hash, piece + code);
      key = 0;
      high = HIGH_START;
      low = LOW_START;
      continue;
    }
    if (code === EQUALS && key === 0 && hash !== 0) {
      key = high | 1;
      start = at + 1;
    } else if (code === SLASH && kind === 0 && hash === 0 && at > 0 && at < length - 1) kind = high | 1;
    high = nextHigh(high, code);
    low = nextLow(low, code);
  }
  const rough = Math.min(15, 32 - Math.clz32(length >> 3)) | (hasParameters ? HAS_PARAMETERS : 0);
  return { hash, form: hasParameters ? form : 0, stratum: (((kind << 2) >> 2) & ~ROUGH_STRATUM) | rough };
}
