import type { Block } from './blocks.ts';

const HEAD_LENGTH = 64 * 1024;
/** Vercel's entries for one request stand close together. */
const LINES_BEFORE_IN_BYTES = 128 * 1024;
const HEADER = '#Fields:';
const HASH = 0x23;

const decoder = new TextDecoder();

/** What a part's reader must know of the lines before it. Only two formats need anything, as the start of a log shows. */
export class PartContext {
  private need: 'header' | 'last-lines' | 'nothing' | undefined;
  private lines: string[] = [];

  /** The context of a block. Each block of the log must pass here, in order. */
  next(block: Block): string[] {
    if (this.need === undefined) {
      const head = decoder.decode(block.subarray(0, HEAD_LENGTH));
      this.need = head.includes(HEADER) ? 'header' : head.includes('deploymentId') ? 'last-lines' : 'nothing';
    }
    const before = this.lines;
    if (this.need === 'header') this.lines = lastHeader(block) ?? before;
    if (this.need === 'last-lines') this.lines = decoder.decode(block.subarray(-LINES_BEFORE_IN_BYTES)).split('\n');
    return before;
  }
}

function lastHeader(block: Block): [string] | null {
  for (let at = block.lastIndexOf(HASH); at >= 0; at = at === 0 ? -1 : block.lastIndexOf(HASH, at - 1)) {
    // A byte order mark ends in 0xBF.
    const startsLine = at === 0 || [0x0a, 0x0d, 0xbf].includes(block[at - 1] as number);
    if (startsLine && decoder.decode(block.subarray(at, at + HEADER.length)) === HEADER)
      return decoder.decode(block.subarray(at, at + HEAD_LENGTH / 8)).split(/[\r\n]/, 1) as [string];
  }
  return null;
}
