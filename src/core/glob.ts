import type { Entry } from './outline.ts';

/** Literal pieces with a wildcard between each two, and one after the last unless it is anchored. */
export interface Shape {
  readonly prefix: string;
  /** The pieces after the prefix. None is empty. */
  readonly pieces: readonly string[];
  readonly anchored: boolean;
}

/** One way in which a line matches. */
export interface Glob extends Shape {
  /** Twice the pattern's length, plus one for Allow: the highest rank decides. */
  readonly rank: number;
  readonly entry: Entry;
  /** The prefix's last character and its place. Near misses share the start, so this is the cheap test. */
  readonly lastAt: number;
  readonly lastCode: number;
}

export function makeGlob(
  prefix: string,
  pieces: readonly string[],
  anchored: boolean,
  rank: number,
  entry: Entry,
): Glob {
  // Every path starts with a slash.
  const lastAt = Math.max(0, prefix.length - 1);
  return { prefix, pieces, anchored, rank, entry, lastAt, lastCode: prefix === '' ? 47 : prefix.charCodeAt(lastAt) };
}

export function rankOf(length: number, isAllow: boolean): number {
  return length * 2 + (isAllow ? 1 : 0);
}

export function allows(glob: Glob | null): boolean {
  return glob === null || glob.rank % 2 === 1;
}

export function patternLength({ rank }: Glob): number {
  return rank >> 1;
}

/** Among equals the first line is named, so that the answer never depends on the order of the search. */
export function outranks(glob: Glob, best: Glob | null): boolean {
  return best === null || glob.rank > best.rank || (glob.rank === best.rank && glob.entry.line < best.entry.line);
}

/** Takes the leftmost place for each piece, which never needs undoing: one pass, however many wildcards. */
export function matches({ prefix, pieces, anchored }: Shape, path: string): boolean {
  let at = prefix.length;
  // V8 runs `indexOf` natively, and `startsWith` one character at a time.
  if (at === 1 ? path.charCodeAt(0) !== prefix.charCodeAt(0) : at > 1 && path.indexOf(prefix) !== 0) return false;
  const last = pieces.length - 1;
  if (last < 0) return !anchored || at === path.length;
  for (let index = 0; index <= last; index++) {
    const piece = pieces[index] as string;
    if (anchored && index === last) return path.length - piece.length >= at && path.endsWith(piece);
    const found = path.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return true;
}
