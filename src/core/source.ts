import { loadCodes, SIZE_LIMIT } from './codes.ts';

export { SIZE_LIMIT };

export type RobotsInput = string | Uint8Array;

const NOT_ASCII = /[^\0-\x7f]/;
const encoder = new TextEncoder();
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
const latin1 = new TextDecoder('latin1');

interface NodeBuffer {
  toString(encoding: 'latin1', from: number, to: number): string;
}

const { Buffer } = globalThis as {
  Buffer?: {
    isBuffer(bytes: Uint8Array): boolean;
    from(buffer: ArrayBufferLike, offset: number, length: number): NodeBuffer;
  };
};

let sourceCount = 0;
/** The source that `codes.ts` holds. A number, so that no file is kept alive. */
let loadedId = 0;

/**
 * A file, ready to scan. Crawlers read bytes and not characters, so bytes are kept as they came: `text` then has one
 * character for each byte, and offsets into the two are the same. Only its ASCII may be read directly.
 */
export class Source {
  readonly input: RobotsInput;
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
    const text = typeof input === 'string' ? input : oneCharPerByte(input, Math.min(input.length, limit + 1));
    this.input = input;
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
    // A caller may have used its bytes again, but as UTF-8 a text that stands for other bytes might not fit.
    loadCodes(this.isBytes && NOT_ASCII.test(this.text) ? this.input : this.text);
    loadedId = this.id;
  }

  get isBytes(): boolean {
    return typeof this.input !== 'string';
  }

  /** Where the first line starts. Google also skips the first bytes of a broken byte order mark. */
  startOfContent(acceptPartialMark: boolean): number {
    const { input } = this;
    if (typeof input === 'string') return input.startsWith('\uFEFF') ? 1 : 0;
    const length = input[0] !== 0xef ? 0 : input[1] !== 0xbb ? 1 : input[2] !== 0xbf ? 2 : 3;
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
    return this.isBytes && /[^ -~]/.test(part) ? utf8.decode(this.bytesOf(from, to)) : part;
  }

  bytesOf(from: number, to: number): Uint8Array {
    const { input } = this;
    return typeof input === 'string' ? encoder.encode(input.slice(from, to)) : input.subarray(from, to);
  }
}

/** Whether some characters could come to more than a count of bytes. A UTF-16 unit takes at most three. */
export function mayExceed(length: number, byteCount: number): boolean {
  return length * 3 > byteCount;
}

function oneCharPerByte(bytes: Uint8Array, length: number): string {
  if (Buffer === undefined) return latin1.decode(bytes.subarray(0, length));
  // Six times as fast as the TextDecoder, which would take a third of a parse.
  const buffer = Buffer.isBuffer(bytes) ? (bytes as NodeBuffer) : Buffer.from(bytes.buffer, bytes.byteOffset, length);
  return buffer.toString('latin1', 0, length);
}
