import { distance } from 'fastest-levenshtein';

/** The known word that `typed` is most likely a slip for, if any is close. */
export function suggest(
  typed: string,
  known: Iterable<string>,
  mostEdits = Math.min(3, Math.ceil(typed.length / 3)),
): string | null {
  let closest: string | null = null;
  let fewestEdits = mostEdits + 1;
  for (const word of known) {
    if (Math.abs(word.length - typed.length) >= fewestEdits) continue;
    const edits = distance(typed.toLowerCase(), word.toLowerCase());
    if (edits < fewestEdits) [closest, fewestEdits] = [word, edits];
  }
  return closest;
}
