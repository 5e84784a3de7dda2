import { type Chunks, CR, isLineEnd, LF } from '../lists/streams.ts';

/** The first blocks are small, so that a file is soon known to be no log, or the start of another. */
const [FIRST_SIZE, FULL_SIZE] = [64 * 1024, 512 * 1024];

export type Block = Uint8Array<ArrayBuffer>;

/** A CR counts only where there is no LF, which might follow it. */
export function linesEnd(bytes: Uint8Array): number {
  return bytes.lastIndexOf(LF) + 1 || bytes.lastIndexOf(CR) + 1;
}

/**
 * Cuts text into blocks of whole lines. The cuts depend on the text alone, and not on how it arrives. A line that fills
 * a block of full size loses its rest. If the source fails, the whole lines before that place still come.
 */
export async function* blocksOf(chunks: Chunks): AsyncGenerator<Block> {
  let [buffer, filled, isSkipping] = [new Uint8Array(FIRST_SIZE), 0, false];
  try {
    for await (let chunk of chunks) {
      while (chunk.length > 0) {
        if (isSkipping) {
          const end = chunk.findIndex(isLineEnd);
          isSkipping = end < 0;
          chunk = chunk.subarray(isSkipping ? chunk.length : end + 1);
        }
        const taken = Math.min(chunk.length, buffer.length - filled);
        buffer.set(chunk.subarray(0, taken), filled);
        [chunk, filled] = [chunk.subarray(taken), filled + taken];
        if (filled < buffer.length) continue;
        const [full, found] = [buffer, linesEnd(buffer)];
        isSkipping = found === 0 && filled === FULL_SIZE;
        const end = isSkipping ? filled : found;
        buffer = new Uint8Array(Math.min(filled * 2, FULL_SIZE));
        buffer.set(full.subarray(end));
        filled -= end;
        if (end > 0) yield full.subarray(0, end);
      }
    }
  } catch (error) {
    const end = linesEnd(buffer.subarray(0, filled));
    if (end > 0) yield buffer.subarray(0, end);
    throw error;
  }
  if (filled > 0) yield buffer.subarray(0, filled);
}
