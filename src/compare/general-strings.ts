import { matches, type Shape } from '../core/glob.ts';
import type { Budget } from './budget.ts';

/**
 * Stands for any text. It occurs in no pattern, since those are ASCII, so a glob that matches a string with gaps
 * matches every path that the string stands for.
 */
export const GAP = '\u00a7';

/** The ways in which a shape can match a path, which always starts with a slash. */
export function rootedShapes(shape: Shape): Shape[] {
  const { prefix, pieces, anchored } = shape;
  if (prefix !== '') return prefix.startsWith('/') ? [shape] : [];
  const [first, ...rest] = pieces;
  if (first === undefined && anchored) return [];
  const afterSlash: Shape = { prefix: '/', pieces, anchored };
  return first?.startsWith('/') ? [{ prefix: first, pieces: rest, anchored }, afterSlash] : [afterSlash];
}

/** The one string that stands for all that a shape matches. */
export function generalString({ prefix, pieces, anchored }: Shape): string {
  return (pieces.length === 0 ? prefix : `${prefix}${GAP}${pieces.join(GAP)}`) + (anchored ? '' : GAP);
}

/** How far a shape has matched: its next piece, and where that may start. */
interface Progress {
  readonly shape: Shape;
  readonly next: number;
  readonly from: number;
}

/**
 * Strings that between them stand for every path that both shapes match.
 *
 * A matcher takes the leftmost place for each piece, so a path is built by choosing whose piece starts next, and how
 * far it overlaps the text so far. Pieces that the text then already holds need no choice, which keeps pairs such as
 * two runs of slashes and wildcards to a single string. The worst case is exponential in the number of wildcards.
 */
export function* commonStrings(a: Shape, b: Shape, budget: Budget): Generator<string> {
  const start = a.prefix.length > b.prefix.length ? a.prefix : b.prefix;
  if (!start.startsWith(a.prefix) || !start.startsWith(b.prefix)) return;
  const matchesBoth = (text: string): boolean => matches(a, text) && matches(b, text);
  const exact = [a, b].find(({ anchored, pieces }) => anchored && pieces.length === 0);
  if (exact !== undefined) {
    if (matchesBoth(exact.prefix)) yield exact.prefix;
    return;
  }
  if (a.anchored && b.anchored && !endAlike(a, b)) return;

  const pending = [
    { text: start, both: [a, b].map((shape): Progress => ({ shape, next: 0, from: shape.prefix.length })) },
  ];
  for (let state = pending.pop(); state !== undefined; state = pending.pop()) {
    const { text } = state;
    budget.spend(20 + (text.length >> 3));
    const both = state.both.map((progress) => advance(progress, text));
    if (both.every(({ shape, next }) => next === shape.pieces.length)) yield text + GAP;
    for (const { shape, next, from } of both) {
      const piece = shape.pieces[next];
      if (piece === undefined) continue;
      const isLast = shape.anchored && next === shape.pieces.length - 1;
      for (const longer of placements(text, piece, from, budget)) {
        if (!isLast) pending.push({ text: longer, both });
        else if (matchesBoth(longer)) yield longer;
      }
    }
  }
}

function endAlike(a: Shape, b: Shape): boolean {
  const [endA = '', endB = ''] = [a.pieces.at(-1), b.pieces.at(-1)];
  return endA.endsWith(endB) || endB.endsWith(endA);
}

function advance({ shape, next, from }: Progress, text: string): Progress {
  const floating = shape.pieces.length - (shape.anchored ? 1 : 0);
  let [index, at] = [next, from];
  for (; index < floating; index++) {
    const piece = shape.pieces[index] as string;
    const found = text.indexOf(piece, at);
    if (found < 0) break;
    at = found + piece.length;
  }
  return { shape, next: index, from: at };
}

/** Each way to end the text with a piece that starts at or after `from`: overlapping its end, or after a gap. */
function placements(text: string, piece: string, from: number, budget: Budget): string[] {
  const results: string[] = [];
  const first = Math.max(from, text.length - piece.length);
  for (let at = text.indexOf(piece.charAt(0), first); at >= 0; at = text.indexOf(piece.charAt(0), at + 1)) {
    budget.spend(2 + (text.length >> 3));
    if (piece.startsWith(text.slice(at))) results.push(text.slice(0, at) + piece);
  }
  return [...results, text + GAP + piece];
}
