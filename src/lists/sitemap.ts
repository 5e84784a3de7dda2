import { listError } from '../messages/en/list-errors.ts';
import { type SitemapEntries, SitemapEntryList } from './sitemap-entries.ts';
import { XmlSitemap } from './sitemap-xml.ts';
import { type ByteSource, type Chunks, limited, lineBatches, peek, unpacked } from './streams.ts';

export type { SitemapEntries } from './sitemap-entries.ts';

/** Where generators put a sitemap. */
export const USUAL_SITEMAPS = ['/sitemap.xml', '/sitemap_index.xml', '/sitemap-index.xml', '/wp-sitemap.xml'];
/** The sitemap protocol's own limit, after unpacking. */
const LIMIT_IN_MIB = 50;
const HEAD_LENGTH = 1024;
const LONGEST_LINE = 20_000;

interface SitemapOptions {
  /** The sitemap's own URL, which relative addresses are resolved against. Without it they become paths. */
  base?: string | URL | undefined;
}

/**
 * Reads a sitemap as it arrives: XML, an index, an RSS or Atom feed, or one URL on each line, gzipped or not.
 * Throws a RobotsproofError if it is none of these, is cut short or is too large.
 */
export async function* readSitemap(input: ByteSource, { base }: SitemapOptions = {}): AsyncGenerator<SitemapEntries> {
  const bytes = unpacked(input, () => listError('sitemap-cut-short', {}));
  const tooLarge = (limitInMiB: number): Error => listError('sitemap-too-large', { limitInMiB });
  const { head, chunks } = await peek(limited(bytes, LIMIT_IN_MIB, tooLarge), HEAD_LENGTH);
  const entries = new SitemapEntryList(base);
  const start = new TextDecoder('utf-8', { ignoreBOM: true }).decode(head);
  yield* /^\s*(?:<|$)/.test(start)
    ? xmlEntries(chunks, decoderFor(start, entries), entries)
    : textEntries(chunks, entries);
}

/** A byte order mark outranks the declaration. So does being able to read one that says UTF-16, as .NET writes it. */
function decoderFor(start: string, entries: SitemapEntryList): InstanceType<typeof TextDecoder> {
  const declared = /^[ \t\r\n]*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)/.exec(start)?.[1];
  if (declared === undefined || /^(?:utf-?8|(?:us-)?ascii)$/i.test(declared)) return new TextDecoder();
  entries.addFlaw('not-utf-8', declared);
  try {
    return new TextDecoder(/^utf-?16/i.test(declared) ? 'utf-8' : declared);
  } catch {
    throw listError('not-a-sitemap', {});
  }
}

async function* xmlEntries(
  chunks: Chunks,
  decoder: InstanceType<typeof TextDecoder>,
  entries: SitemapEntryList,
): AsyncGenerator<SitemapEntries> {
  const sitemap = new XmlSitemap(entries);
  for await (const chunk of chunks) {
    sitemap.write(decoder.decode(chunk, { stream: true }));
    yield entries.take();
  }
  sitemap.assertWhole();
}

async function* textEntries(chunks: Chunks, entries: SitemapEntryList): AsyncGenerator<SitemapEntries> {
  let hasUrl = false;
  for await (const lines of lineBatches(chunks, LONGEST_LINE)) {
    for (const text of lines.map((line) => line.trim())) {
      if (text === '' || text.startsWith('#')) continue;
      // Any other text, such as an error page, would pass for a list of faulty addresses.
      hasUrl ||= /^https?:\/\//i.test(text);
      if (!hasUrl) throw listError('not-a-sitemap', {});
      entries.add('urls', text);
    }
    yield entries.take();
  }
  if (!hasUrl) throw listError('not-a-sitemap', {});
}
