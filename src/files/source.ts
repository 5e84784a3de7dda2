import { lstat } from 'node:fs/promises';
import { SIZE_LIMIT } from '../core/codes.ts';
import { foreignFormat, isUtf16 } from '../core/file-format.ts';
import type { RobotsInput } from '../core/source.ts';
import { isOtherText, REPAIR_LIMIT } from '../edit/input-checks.ts';
import { visible } from '../messages/quote.ts';
import type { RobotsSource } from './read.ts';
import { displayName, readStart } from './read.ts';

/** Enough to tell whether rules are lost past the crawlers' limit, and for a repair to see that a file is too large. */
const READ_LIMIT = Math.max(SIZE_LIMIT * 2, REPAIR_LIMIT + 1);

/** Reads a SOURCE: a file, `-` for standard input, or a site's address. Throws if a site's file cannot be had. */
export async function readSource(source: string): Promise<RobotsSource> {
  const read = await readSourceOrOutage(source);
  if (read.unreachable !== undefined) throw new Error(`Cannot fetch ${read.name}: ${read.unreachable.cause}.`);
  return read;
}

/** For a caller that can say what an unreachable file means to crawlers. */
export async function readSourceOrOutage(source: string): Promise<RobotsSource> {
  const isFile = source === '-' || (await lstat(source).then(Boolean, ({ code }) => code === 'EACCES'));
  if (!isFile) return (await import('./site-source.ts')).readSite(source);
  const read = { name: displayName(source), bytes: await readRobotsFile(source) };
  return new TextDecoder().decode(read.bytes).trim() === '' ? { ...read, absence: 'empty' } : read;
}

/** The pages in the sitemaps of a SOURCE that is a site. `onRemark` is told of each sitemap that cannot be read. */
export async function* sitemapUrlsOf(
  site: string,
  robots: RobotsInput,
  onRemark: (remark: string, unread: string[]) => void,
): AsyncGenerator<string[]> {
  yield* (await import('./site-sitemaps.ts')).sitemapUrls(site, robots, onRemark);
}

/** Says where crawlers get less out of a file than its owner sees in it. `lint` has findings for this. */
export function unreadPart({ name, bytes, siteUrl }: RobotsSource): string | undefined {
  const format = isUtf16(bytes) ? 'UTF-16' : siteUrl === undefined ? foreignFormat(bytes) : null;
  if (format !== null)
    return `${visible(name)} is ${format}, not plain UTF-8 text. Only what crawlers can read in it counts.`;
  if (siteUrl === undefined && isOtherText(bytes))
    return `${visible(name)} does not look like a robots.txt. Check that it is the right file.`;
  return bytes.length > SIZE_LIMIT
    ? `${visible(name)} is over 500 KiB. Only the part that crawlers read counts.`
    : undefined;
}

/** A robots.txt from a file, or from standard input for `-`. */
export function readRobotsFile(path: string): Promise<Uint8Array> {
  return readStart(path, READ_LIMIT);
}
