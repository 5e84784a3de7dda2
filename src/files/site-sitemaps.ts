import { parse } from '../core/robots.ts';
import type { RobotsInput } from '../core/source.ts';
import { isLocalUrl } from '../core/typed-values.ts';
import { siteAddress } from '../lists/site-address.ts';
import { readSitemap, USUAL_SITEMAPS } from '../lists/sitemap.ts';
import { MOST_LISTED } from '../logs/listed-pages.ts';
import { outcomeText } from '../messages/en/outcomes.ts';
import { RobotsproofError } from '../messages/error.ts';
import { visible } from '../messages/quote.ts';
import { webUrl } from '../model/http.ts';
import { isSuccess } from '../model/outcome.ts';
import { BROWSER } from '../model/user-agents.ts';
import { HttpClient } from '../net/client.ts';
import { credentialsFor } from '../net/credentials.ts';

const [MOST_FILES, FILES_AT_ONCE] = [1000, 4];
const KEPT_TO_TELL_A_WALL = 64 * 1024;

interface Content {
  urls: string[];
  sitemaps: string[];
  /** Why it could not be read to its end. */
  fault: string | null;
  source: URL;
}

/**
 * The pages in a site's sitemaps, a file at a time: those that its robots.txt names, or else the first in a usual place.
 * `onRemark` is told why the list is not whole, and which sitemaps it lacks.
 */
export async function* sitemapUrls(
  site: string,
  robots: RobotsInput,
  onRemark: (remark: string, unread: string[]) => void,
): AsyncGenerator<string[]> {
  const address = siteAddress(site);
  const home = new URL(address.origin);
  const client = new HttpClient({ useProxyVariables: true }, credentialsFor(address));
  const known = new Set<string>();
  const wanted: { url: URL; from: URL }[] = [];
  const want = (sitemaps: readonly string[], from: URL): void => {
    for (const url of sitemaps.flatMap((text) => webUrl(text) ?? []))
      if (known.size < known.add(url.href).size && (!isLocalUrl(url.href) || isLocalUrl(home.href)))
        wanted.push({ url, from });
  };
  let [files, pages] = [0, 0];
  const leftOut: string[] = [];
  const taken = ({ urls, sitemaps, fault, source }: Content): string[] => {
    if (fault !== null)
      onRemark(`The list lacks pages, since ${visible(source.href)} cannot be read: ${fault}`, [source.href]);
    want(sitemaps, source);
    pages += urls.length;
    if (pages <= MOST_LISTED) return urls;
    leftOut.push(source.href);
    return [];
  };
  try {
    want(parse(robots).sitemaps, home);
    if (wanted.length === 0) {
      const found = await inUsualPlace(client, home);
      if (found === null)
        onRemark(`No sitemap was found at ${home.origin}. A list of its pages can be given with --urls.`, []);
      else yield taken(found);
    }
    while (wanted.length > 0 && files < MOST_FILES && pages < MOST_LISTED) {
      const next = wanted.splice(0, FILES_AT_ONCE);
      files += next.length;
      for (const content of await Promise.all(next.map(({ url, from }) => contentOf(client, url, from))))
        yield taken(content);
    }
    const unread = [...leftOut, ...wanted.map(({ url }) => url.href)];
    const limits = `${MOST_FILES} sitemaps and ${MOST_LISTED.toLocaleString('en')} pages`;
    if (unread.length > 0) onRemark(`The list lacks pages, since no more than ${limits} are read.`, unread);
  } finally {
    client.close();
  }
}

async function inUsualPlace(client: HttpClient, home: URL): Promise<Content | null> {
  for (const path of USUAL_SITEMAPS) {
    const content = await contentOf(client, new URL(path, home), home);
    if (content.urls.length + content.sitemaps.length > 0) return content;
  }
  return null;
}

async function contentOf(client: HttpClient, url: URL, from: URL): Promise<Content> {
  const content: Content = { urls: [], sitemaps: [], fault: null, source: url };
  const read = async (chunks: AsyncIterable<Uint8Array>): Promise<void> => {
    try {
      for await (const { urls, sitemaps } of readSitemap(chunks, { base: url })) {
        for (const page of urls) if (webUrl(page) !== null) content.urls.push(page);
        for (const sitemap of sitemaps) content.sitemaps.push(sitemap);
      }
    } catch (error) {
      if (!(error instanceof RobotsproofError)) throw error;
      content.fault = error.message;
    }
  };
  const limits = { limit: KEPT_TO_TELL_A_WALL, mostRedirects: 5, timeout: client.timeout * 3 };
  const answer = await client.get(url, { userAgent: BROWSER, from, retry: true, read, ...limits });
  return isSuccess(answer)
    ? { ...content, source: new URL(answer.url) }
    : { ...content, fault: `${outcomeText(answer)}.` };
}
