import { type Chunks, peek } from '../lists/streams.ts';

const [LF, CR, SPACE, QUOTE, COMMA] = [0x0a, 0x0d, 0x20, 0x22, 0x2c];
const [OPEN_LIST, BACKSLASH, CLOSE_LIST, OPEN, CLOSE] = [0x5b, 0x5c, 0x5d, 0x7b, 0x7d];
const HEAD_LENGTH = 64;
/** How Azure's Event Hubs and Bunny's API wrap a batch. */
const BATCH = /^\s*\{\s*"(?:records|data)"\s*:\s*\[/;
const ARRAY_OR_INDENTED = /^\s*(?:\[\s*[{\]]|\{\s*\n)/;

/** Gives each entry of a JSON array, or of indented JSON, a line of its own. Any other text stays as it is. */
export async function* asJsonLines(source: Chunks): AsyncGenerator<Uint8Array> {
  const { head, chunks } = await peek(source, HEAD_LENGTH);
  const start = new TextDecoder().decode(head);
  if (!BATCH.test(start) && !ARRAY_OR_INDENTED.test(start)) return yield* chunks;
  const splitter = new EntrySplitter(BATCH.test(start) ? 1 : 0);
  for await (const chunk of chunks) yield splitter.split(chunk);
}

/** Only finds where entries end, and leaves the parsing to `JSON.parse`, which no streaming parser comes near in speed. */
class EntrySplitter {
  /** How many objects stand around each entry. */
  private readonly outerDepth: number;
  private depth = 0;
  /** Objects beside a batch's list, such as Bunny's `pagination`, are no entries. */
  private isBesideList = false;
  private isInString = false;
  private isEscaped = false;

  constructor(outerDepth: number) {
    this.outerDepth = outerDepth;
  }

  split(chunk: Uint8Array): Uint8Array {
    // At worst, each byte ends an entry.
    const lines = new Uint8Array(chunk.length * 2);
    let length = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at] as number;
      const wasInEntry = this.depth > this.outerDepth;
      if (!this.isInString && byte <= SPACE) continue;
      this.follow(byte);
      if (this.isBesideList) continue;
      const isInEntry = this.depth > this.outerDepth;
      if (wasInEntry || isInEntry || this.isStray(byte)) lines[length++] = byte;
      if (wasInEntry && !isInEntry && byte !== LF) lines[length++] = LF;
    }
    return lines.subarray(0, length);
  }

  private follow(byte: number): void {
    if (!this.isInString) {
      if (byte === QUOTE) this.isInString = true;
      else if (byte === OPEN) this.depth++;
      else if (byte === CLOSE && this.depth > 0) this.depth--;
      else if (this.depth === 1 && this.outerDepth === 1) this.followList(byte);
    } else if (byte === LF || byte === CR) {
      // No string holds a line break, so this entry was cut short, and the next starts afresh.
      [this.isInString, this.isEscaped, this.depth] = [false, false, 0];
    } else if (this.isEscaped) this.isEscaped = false;
    else if (byte === BACKSLASH) this.isEscaped = true;
    else if (byte === QUOTE) this.isInString = false;
  }

  private followList(byte: number): void {
    if (byte === OPEN_LIST || byte === CLOSE_LIST) this.isBesideList = byte === CLOSE_LIST;
  }

  /** Text between entries is passed on, so that it counts as unreadable. */
  private isStray(byte: number): boolean {
    return this.outerDepth === 0 && byte !== COMMA && byte !== OPEN_LIST && byte !== CLOSE_LIST;
  }
}
