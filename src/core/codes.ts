/**
 * The file that is being scanned, with a byte for each character. Only its ASCII means anything. V8 reads an array
 * several times as fast as a string, and four characters at once. All files share this one, since to allocate it takes
 * longer than to parse most of them: `Source.load` says whose it is.
 */

/** Crawlers ignore the bytes past this count. */
export const SIZE_LIMIT = 512_000;

const LINE_FEED = 10;
const RETURN = 13;
const HIGH_BITS = 0x80808080;
const LOWER_CASE_BIT = 32;

/** With room to look a little past the end. */
const codes = new Uint8Array(SIZE_LIMIT + 16);
const codesWithinLimit = codes.subarray(0, SIZE_LIMIT);
const view = new DataView(codes.buffer);
const encoder = new TextEncoder();

/** Takes in as much of a file as the size limit allows, and returns how many characters that is. */
export function loadCodes(input: string | Uint8Array): number {
  const length = typeof input === 'string' ? loadText(input) : loadBytes(input);
  // Ends the last line.
  codes[length] = LINE_FEED;
  return length;
}

function loadBytes(bytes: Uint8Array): number {
  const kept = bytes.length > SIZE_LIMIT ? bytes.subarray(0, SIZE_LIMIT) : bytes;
  codes.set(kept);
  return kept.length;
}

function loadText(text: string): number {
  const { read, written } = encoder.encodeInto(text, codesWithinLimit);
  if (written > read) dropSurplusBytes(written, written - read);
  return read;
}

/** Cuts UTF-8 down to a byte for each UTF-16 unit, so that offsets are those of the string. */
function dropSurplusBytes(length: number, surplus: number): void {
  let from = 0;
  let to = 0;
  while (from - to < surplus) {
    const four = view.getInt32(from);
    if ((four & HIGH_BITS) === 0) {
      view.setInt32(to, four);
      from += 4;
      to += 4;
    } else {
      const code = codeAt(from++);
      const isContinuation = code >= 0x80 && code < 0xc0;
      if (!isContinuation) codes[to++] = code;
      // The longest characters make two units, so their second byte stays.
      if (code >= 0xf0) codes[to++] = codeAt(from++);
    }
  }
  codes.copyWithin(to, from, length);
}

export function codeAt(at: number): number {
  return codes[at] as number;
}

/** The place of the next CR or LF. */
export function endOfLine(from: number): number {
  for (let at = from; ; ) {
    const four = view.getInt32(at, true);
    // Subtracting 14 sets the high bit in the first byte that is less, and in none before it.
    const controls = (four - 0x0e0e0e0e) & ~four & HIGH_BITS;
    if (controls === 0) at += 4;
    else {
      at += (31 - Math.clz32(controls & -controls)) >> 3;
      if (codes[at] === LINE_FEED || codes[at] === RETURN) return at;
      at++;
    }
  }
}

export function startOfNextLine(end: number): number {
  return codes[end] === RETURN && codes[end + 1] === LINE_FEED ? end + 2 : end + 1;
}

/** Whether a lower-case word stands here in any letter case. Only a CR could pass for a hyphen, and a line has none. */
export function spells(at: number, word: string): boolean {
  for (let index = 0; index < word.length; index++) {
    if (((codes[at + index] as number) | LOWER_CASE_BIT) !== word.charCodeAt(index)) return false;
  }
  return true;
}

/** Whether `Disallow: /` stands here, exactly so: as `Disa`, `llow` and `w: /`. */
export function isUsualRule(at: number): boolean {
  return (
    view.getInt32(at) === 0x44697361 && view.getInt32(at + 4) === 0x6c6c6f77 && view.getInt32(at + 7) === 0x773a202f
  );
}
