export type RobotsInput = string | Uint8Array;

/** Crawlers ignore the bytes past this count. */
export const SIZE_LIMIT = 512_000;

const encoder = new TextEncoder();
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
const oneCharPerByte = new TextDecoder('latin1');

/**
 * A file, ready to scan. Crawlers read bytes and not characters, so bytes are kept as they came: `text` then has one
 * character for each byte, and offsets into the two are the same. Only its ASCII may be read directly.
 */
export class Source {
  /** The part that crawlers read. */
  readonly text: string;
  /** Whether the size limit left something out. */
  readonly isCut: boolean;
  private readonly input: RobotsInput;
  private readonly bytes: Uint8Array | null;

  constructor(input: RobotsInput) {
    const isText = typeof input === 'string';
    if (!isText && !ArrayBuffer.isView(input)) throw new TypeError('A robots.txt must be a string or a Uint8Array.');
    this.input = input;
    this.bytes = isText ? null : input;
    this.text = isText ? input : oneCharPerByte.decode(input.subarray(0, SIZE_LIMIT + 1));
    const limit = this.offsetAfter(0, this.text.length, SIZE_LIMIT);
    this.isCut = limit < this.text.length;
    if (this.isCut) {
      const lastBreak = Math.max(this.text.lastIndexOf('\n', limit), this.text.lastIndexOf('\r', limit));
      this.text = this.text.slice(0, lastBreak + 1);
    }
  }

  get isBytes(): boolean {
    return this.bytes !== null;
  }

  /** Where the first line starts. Google also skips the first bytes of a broken byte order mark. */
  startOfContent(acceptPartialMark: boolean): number {
    const { bytes } = this;
    if (bytes === null) return this.text.charCodeAt(0) === 0xfeff ? 1 : 0;
    const length = bytes[0] !== 0xef ? 0 : bytes[1] !== 0xbb ? 1 : bytes[2] !== 0xbf ? 2 : 3;
    return length === 3 || acceptPartialMark ? length : 0;
  }

  /** The offset that lies `byteCount` bytes after `from`, or `to` if that comes first. */
  offsetAfter(from: number, to: number, byteCount: number): number {
    // A UTF-16 unit takes at most three bytes.
    if ((to - from) * 3 <= byteCount) return to;
    if (this.bytes !== null) return Math.min(to, from + byteCount);
    return from + encoder.encodeInto(this.text.slice(from, to), new Uint8Array(byteCount)).read;
  }

  /** A part of the file, as a person reads it. */
  read(from: number, to: number): string {
    const part = this.text.slice(from, to);
    return this.bytes !== null && /[^ -~]/.test(part) ? utf8.decode(this.bytes.subarray(from, to)) : part;
  }

  /** What the size limit left out. */
  readRest(): string {
    const { input, text } = this;
    return typeof input === 'string' ? input.slice(text.length) : utf8.decode(input.subarray(text.length));
  }

  bytesOf(from: number, to: number): Uint8Array {
    return this.bytes?.subarray(from, to) ?? encoder.encode(this.text.slice(from, to));
  }
}
