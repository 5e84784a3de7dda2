import { loadCodes } from './codes.ts';

export type RobotsInput = string | Uint8Array;

export const NOT_ASCII = /[^\0-\x7f]/;
const encoder = new TextEncoder();
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
const latin1 = new TextDecoder('latin1');
/** Each byte's character, at the byte's place. They are all different, so a text gives its bytes back. */
const BYTE_CHARACTERS = latin1.decode(new Uint8Array(256).map((_, byte) => byte));

let sourceCount = 0;
/** The source that `codes.ts` holds. A number, so that no file is kept alive. */
let loadedId = 0;

/**
 * A file, ready to scan. Crawlers read bytes and not characters, so for bytes `text` has one character for each, and only
 * its ASCII may be read directly. The bytes themselves are not kept, since the caller may use them again.
 */
export class Source {
  readonly isBytes: boolean;
  /** The part that crawlers read. */
  readonly text: string;
  /** Whether the size limit left something out. */
  readonly isCut: boolean;
  private readonly id = ++sourceCount;

  constructor(input: RobotsInput) {
    if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
      throw new TypeError('A robots.txt must be a string or a Uint8Array.');
    }
    const limit = loadCodes(input);
    loadedId = this.id;
    const text = typeof input === 'string' ? input : latin1.decode(input.subarray(0, limit + 1));
    this.isBytes = typeof input !== 'string';
    this.isCut = limit < input.length;
    // The line that the limit cuts is left out.
    this.text = this.isCut
      ? text.slice(0, Math.max(text.lastIndexOf('\n', limit), text.lastIndexOf('\r', limit)) + 1)
      : text;
  }

  get isLoaded(): boolean {
    return loadedId === this.id;
  }

  /** Makes this the file that `codes.ts` reads. */
  load(): void {
    if (loadedId === this.id) return;
    // As UTF-8, the characters that stand for high bytes might not fit. To the scanner they are all alike.
    loadCodes(this.isBytes ? this.text.replace(/[^\0-\x7f]/g, '\x7f') : this.text);
    loadedId = this.id;
  }

  /** Where the first line starts. Google also skips the first bytes of a broken byte order mark. */
  startOfContent(acceptPartialMark: boolean): number {
    const { text } = this;
    if (!this.isBytes) return text.startsWith('\uFEFF') ? 1 : 0;
    const length = text[0] !== '\xef' ? 0 : text[1] !== '\xbb' ? 1 : text[2] !== '\xbf' ? 2 : 3;
    return length === 3 || acceptPartialMark ? length : 0;
  }

  /** The offset that lies `byteCount` bytes after `from`, or `to` if that comes first. */
  offsetAfter(from: number, to: number, byteCount: number): number {
    if (this.isBytes) return Math.min(to, from + byteCount);
    return from + encoder.encodeInto(this.text.slice(from, to), new Uint8Array(byteCount)).read;
  }

  /** A part of the file, as a person reads it. */
  read(from: number, to: number): string {
    const part = this.text.slice(from, to);
    return this.isBytes && NOT_ASCII.test(part) ? utf8.decode(this.bytesOf(from, to)) : part;
  }

  bytesOf(from: number, to: number): Uint8Array {
    const part = this.text.slice(from, to);
    if (!this.isBytes || !NOT_ASCII.test(part)) return encoder.encode(part);
    return Uint8Array.from(part, (character) => BYTE_CHARACTERS.indexOf(character));
  }
}

/** Whether some characters could come to more than a count of bytes. A UTF-16 unit takes at most three. */
export function mayExceed(length: number, byteCount: number): boolean {
  return length * 3 > byteCount;
}
