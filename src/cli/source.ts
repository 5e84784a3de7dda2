import { SIZE_LIMIT } from '../core/source.ts';
import { displayName, readStart } from './files.ts';

/** Enough past the crawlers' limit to tell whether rules are lost there. */
const READ_LIMIT = SIZE_LIMIT * 2;

export interface RobotsSource {
  /** The file's path, or the URL that was fetched. */
  name: string;
  bytes: Uint8Array;
}

/** Reads a SOURCE: a file, `-` for standard input, or a site's address. */
export async function readSource(source: string): Promise<RobotsSource> {
  return { name: displayName(source), bytes: await readStart(source, READ_LIMIT) };
}
