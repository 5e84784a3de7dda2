const ESCAPE = /%[0-9A-Fa-f]{2}/g;
/** Any other escape is in capitals already, and stands for no unreserved character. Most in a foreign script are such. */
const ESCAPE_TO_CHANGE = /%(?:[2-7a-f][\dA-Fa-f]|[\dA-F][a-f])/g;
const UNRESERVED = /[\w.~-]/;

export function escapeByte(byte: number): string {
  return `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
}

export function upperCaseEscapes(text: string): string {
  return text.replace(ESCAPE, (escaped) => escaped.toUpperCase());
}

/** RFC 9309: an escaped letter, digit or one of `_.~-` is that character. */
export function decodeUnreserved(text: string): string {
  return text.replace(ESCAPE_TO_CHANGE, (escaped) => {
    const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return UNRESERVED.test(character) ? character : escaped.toUpperCase();
  });
}

/** RFC 9309: `%2A` and `%24` stand for a literal `*` and `$`. */
export function decodeSpecials(text: string): string {
  return text.includes('%2') ? text.replaceAll('%2A', '*').replaceAll('%24', '$') : text;
}
