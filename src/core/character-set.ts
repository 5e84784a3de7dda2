/** A bit for each character in a text. Many share one, so a set can only show that a character is missing. */
export type CharacterSet = number;

export const EVERY_CHARACTER: CharacterSet = -1;

/** What wildcard rules most often look for. Each has a bit of its own. */
const TELLING = '?=&._-';
const SHARED_BITS = 24;

const BITS = Int32Array.from({ length: 128 }, (_, code) => {
  const telling = TELLING.indexOf(String.fromCharCode(code));
  return 1 << (telling < 0 ? code % SHARED_BITS : SHARED_BITS + telling);
});

export function characterBit(code: number): CharacterSet {
  return BITS[code & 127] as number;
}

export function charactersOf(text: string): CharacterSet {
  let characters = 0;
  for (let at = 0, { length } = text; at < length; at++) characters |= characterBit(text.charCodeAt(at));
  return characters;
}

export function holdsAll(set: CharacterSet, wanted: CharacterSet): boolean {
  return (set & wanted) === wanted;
}
