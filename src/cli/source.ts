import { lstat } from 'node:fs/promises';
import type { Robots } from '../core/robots.ts';
import { SIZE_LIMIT } from '../core/source.ts';
import { foreignFormat, isUtf16 } from '../edit/file-format.ts';
import { visible } from '../messages/quote.ts';
import { displayName, readStart } from './files.ts';
import { note } from './output.ts';

/** Enough past the crawlers' limit to tell whether rules are lost there. */
const READ_LIMIT = SIZE_LIMIT * 2;

export interface RobotsSource {
  /** The file's path, or the URL that was fetched. */
  name: string;
  bytes: Uint8Array;
  /** Only for a site: its address as typed, with any path. */
  siteUrl?: string;
  /** Only for a site whose file is unreachable: why, and the rules that then hold in place of `bytes`. */
  unreachable?: { cause: string; robots: Robots };
}

/** Reads a SOURCE: a file, `-` for standard input, or a site's address. Throws if a site's file cannot be had. */
export async function readSource(source: string): Promise<RobotsSource> {
  const read = await readSourceOrOutage(source);
  if (read.unreachable !== undefined) throw new Error(`Cannot fetch ${read.name}: ${read.unreachable.cause}.`);
  return read;
}

/** For a caller that can say what an unreachable file means to crawlers. */
export async function readSourceOrOutage(source: string): Promise<RobotsSource> {
  const isFile = source === '-' || (await lstat(source).then(Boolean, ({ code }) => code === 'EACCES'));
  if (isFile) return { name: displayName(source), bytes: await readStart(source, READ_LIMIT) };
  return (await import('./site-source.ts')).readSite(source);
}

/** Says where crawlers get less out of a file than its owner sees in it. `lint` has findings for this. */
export function noteUnreadParts({ name, bytes, siteUrl }: RobotsSource): void {
  const format = isUtf16(bytes) ? 'UTF-16' : siteUrl === undefined ? foreignFormat(bytes) : null;
  if (format !== null)
    note(`${visible(name)} is ${format}, not plain UTF-8 text. Only what crawlers can read in it counts.`);
  else if (bytes.length > SIZE_LIMIT)
    note(`${visible(name)} is over 500 KiB. Only the part that crawlers read counts.`);
}
