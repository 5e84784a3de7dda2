import { StringDecoder } from 'node:string_decoder';
import { splitChunk } from '../lists/chunk-lines.ts';
import { readTypedUrl, UrlListReader } from '../lists/url-list.ts';
import { quote } from '../messages/quote.ts';
import { displayName, fileError, openInput } from './read.ts';

const LONGEST_LINE = 1_000_000;
const GZIP_START = 0x1f;
const NOT_A_URL = 'is neither a whole URL nor a path that starts with /';

export function typedUrls(typed: readonly string[]): string[] {
  return typed.map((text) => {
    const url = readTypedUrl(text);
    if (url === null) throw new Error(`${quote(text)} ${NOT_A_URL}.`);
    return url;
  });
}

/** The URLs of a list or a sitemap, a batch at a time, so that its length does not matter. */
export async function* listedUrls(path: string): AsyncGenerator<string[]> {
  const chunks = chunksOf(path);
  const first = await chunks.next();
  async function* whole(): AsyncGenerator<Buffer> {
    if (!first.done) yield first.value;
    yield* chunks;
  }
  const isSitemap =
    !first.done && (first.value[0] === GZIP_START || /^\s*</.test(first.value.toString('utf8', 0, 100)));
  let total = 0;
  for await (const urls of isSitemap ? sitemapUrls(whole(), path) : lineUrls(whole(), path)) {
    total += urls.length;
    yield urls;
  }
  if (total === 0) throw new Error(`There is no URL in ${displayName(path)}.`);
}

async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  try {
    yield* openInput(path) as AsyncIterable<Buffer>;
  } catch (error) {
    throw fileError('read', path, error);
  }
}

async function* sitemapUrls(chunks: AsyncIterable<Buffer>, path: string): AsyncGenerator<string[]> {
  const { readSitemap } = await import('../lists/sitemap.ts');
  for await (const { urls, sitemaps } of readSitemap(chunks)) {
    if (sitemaps.length > 0)
      throw new Error(`${displayName(path)} lists other sitemaps, not pages. Give one of those.`);
    yield urls;
  }
}

async function* lineUrls(chunks: AsyncIterable<Buffer>, path: string): AsyncGenerator<string[]> {
  const reader = new UrlListReader();
  let lineNumber = 0;
  for await (const lines of lineBatches(chunks, path)) {
    const urls: string[] = [];
    for (const line of lines) {
      lineNumber++;
      const listed = reader.read(line);
      if (listed === 'unreadable')
        throw new Error(`Line ${lineNumber} of ${displayName(path)}, ${quote(line)}, ${NOT_A_URL}.`);
      if (listed !== 'blank') urls.push(listed.url);
    }
    yield urls;
  }
}

async function* lineBatches(chunks: AsyncIterable<Buffer>, path: string): AsyncGenerator<string[]> {
  const decoder = new StringDecoder('utf8');
  let rest = '';
  for await (const chunk of chunks) {
    const text = rest + decoder.write(chunk);
    if (text.includes('\uFFFD'))
      throw new Error(`Cannot read ${displayName(path)}: it is not UTF-8 text, so save it as UTF-8.`);
    const split = splitChunk(text);
    rest = split.rest;
    if (rest.length > LONGEST_LINE)
      throw new Error(`A line of ${displayName(path)} is over a million characters long.`);
    yield split.lines;
  }
  yield [rest + decoder.end()];
}
