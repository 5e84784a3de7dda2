import { foreignFormat, isUtf16, losslessText } from '../core/file-format.ts';
import { listError } from '../messages/en/list-errors.ts';
import { readSitemap, SITEMAP_LIMIT_IN_MIB } from './sitemap.ts';
import { typedPath, UrlListReader } from './url-list.ts';

export const MOST_URLS = 50_000;

export type UrlList =
  | { kind: 'urls'; urls: string[]; hasSeveralHosts: boolean; unreadable: { count: number; first: string } | null }
  /** It lists other sitemaps, which the page never fetches. */
  | { kind: 'index'; first: string }
  | { kind: 'too-many' | 'not-text' };

/** Reads a sitemap, a list with a URL on each line, or a spreadsheet's export. */
export async function readUrls(source: string | File): Promise<UrlList> {
  const blob = typeof source === 'string' ? new Blob([source]) : source;
  if (blob.size > SITEMAP_LIMIT_IN_MIB * 2 ** 20)
    throw listError('sitemap-too-large', { limitInMiB: SITEMAP_LIMIT_IN_MIB });
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const format = foreignFormat(bytes);
  if (format === 'XML' || format === 'HTML' || format === 'gzip') return fromSitemap(blob);
  const text = isUtf16(bytes) ? null : losslessText(bytes);
  return text === null ? { kind: 'not-text' } : fromLines(text.split(/\r\n|\r|\n/));
}

async function fromSitemap(blob: Blob): Promise<UrlList> {
  const urls: string[] = [];
  let first: string | undefined;
  for await (const entries of readSitemap(blob.stream())) {
    if (urls.length + entries.urls.length > MOST_URLS) return { kind: 'too-many' };
    urls.push(...entries.urls);
    first ??= entries.sitemaps[0];
  }
  return first === undefined ? fromLines(urls) : { kind: 'index', first };
}

function fromLines(lines: readonly string[]): UrlList {
  const reader = new UrlListReader();
  const urls: string[] = [];
  const unreadable: string[] = [];
  for (const line of lines) {
    const listed = reader.read(line);
    if (listed === 'blank') continue;
    if (listed !== 'unreadable' && typedPath(listed.url) !== null) urls.push(listed.url);
    else unreadable.push(line);
    if (urls.length > MOST_URLS) return { kind: 'too-many' };
  }
  const [first] = unreadable;
  const hosts = new Set(urls.flatMap((url) => /^https?:\/\/([^/?#]+)/i.exec(url)?.[1]?.toLowerCase() ?? []));
  return {
    kind: 'urls',
    urls,
    hasSeveralHosts: hosts.size > 1,
    unreadable: first === undefined ? null : { count: unreadable.length, first },
  };
}
