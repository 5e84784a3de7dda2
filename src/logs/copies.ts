import { type Block, linesEnd } from './blocks.ts';
import { checksumOf } from './hashes.ts';

/** Logs are compared in steps of this many bytes. Shorter ones may start alike by chance, so they must match whole. */
const STEP = 16 * 1024;

/** A block of a log. */
interface Met {
  log: string;
  length: number;
  /** Of the log from its start to the end of each step of the block. */
  checksums: number[];
}

/**
 * Leaves out what a log repeats of an earlier one from its first line on: all of a copy, however it is packed or named,
 * and the start of a log that was fetched again after it had grown.
 */
export class Copies {
  /** By the first checksum. */
  private readonly met = new Map<number | undefined, Met[]>();

  /** `onRepeat` gets the name of the earlier log, and the lines that are left out. */
  async *newIn(
    log: string,
    blocks: AsyncIterable<Block>,
    onRepeat: (earlier: string, repeated: Block) => void,
  ): AsyncGenerator<Block> {
    let checksum = 0;
    let isCopy = false;
    /** Too short to compare. If the log breaks off here, it is a copy that was cut short. */
    let undecided: Block | undefined;
    for await (const block of blocks) {
      if (undecided !== undefined) yield undecided;
      undecided = undefined;
      const own: Met = { log, length: block.length, checksums: [] };
      for (let at = 0; at < block.length; at += STEP) {
        checksum = checksumOf(block.subarray(at, at + STEP), checksum);
        own.checksums.push(checksum);
      }
      const alike = this.met.get(own.checksums[0]) ?? [];
      const lengths = alike.map((other) => sharedLength(block, own, other));
      const repeated = Math.max(0, ...lengths);
      if (repeated > 0) onRepeat(alike[lengths.indexOf(repeated)]?.log ?? '', block.subarray(0, repeated));
      isCopy ||= repeated > 0;
      if (repeated === block.length) continue;
      this.met.set(own.checksums[0], [...alike, own]);
      if (isCopy && block.length - repeated < 2 * STEP) undecided = block.subarray(repeated);
      else yield block.subarray(repeated);
      isCopy = false;
    }
    if (undecided !== undefined) yield undecided;
  }
}

/** The bytes of the whole lines that a block is known to share with another, whose first step is the same. */
function sharedLength(block: Block, { checksums }: Met, other: Met): number {
  const steps = checksums.findIndex((checksum, step) => checksum !== other.checksums[step]);
  if (steps < 0) return block.length;
  const rest = block.subarray(steps * STEP, other.length);
  const holdsAll = checksumOf(rest, checksums[steps - 1] ?? 0) === other.checksums.at(-1);
  return linesEnd(block.subarray(0, holdsAll ? other.length : steps * STEP));
}
