import { listError } from '../messages/en/list-errors.ts';
import type { Chunks } from './streams.ts';

/** The same bytes, but an error as soon as there are too many. */
export async function* limited(
  chunks: Chunks,
  limitInMiB: number,
  code: 'list-too-large' | 'sitemap-too-large',
): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limitInMiB * 2 ** 20) throw listError(code, { limitInMiB });
    yield chunk;
  }
}
