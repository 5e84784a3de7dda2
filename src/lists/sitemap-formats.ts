import { Parser } from 'htmlparser2';
import { listError } from '../messages/en/list-errors.ts';

/** A part of a sitemap: pages, and from an index, further sitemaps. Each starts with http:// or https://. */
export interface SitemapEntries {
  urls: string[];
  sitemaps: string[];
}

export interface SitemapFormat {
  write(text: string): SitemapEntries;
  end(): SitemapEntries;
}

const LONGEST_URL = 16_384;
const DEEPEST = 100;
const ROOTS = ['urlset', 'sitemapindex', 'rss', 'feed'];
/** Where addresses stand. An image's `loc` lies one level deeper, and is no page. */
const PLACES = new Map<string, keyof SitemapEntries>([
  ['urlset url loc', 'urls'],
  ['sitemapindex sitemap loc', 'sitemaps'],
  ['rss channel item link', 'urls'],
]);

const isUrl = (text: string): boolean => text.length <= LONGEST_URL && /^https?:\/\/[^\s/]/i.test(text);
const notASitemap = (): Error => listError('not-a-sitemap', {});

export class XmlSitemap implements SitemapFormat {
  private found: SitemapEntries = { urls: [], sitemaps: [] };
  /** For each open element, the names from the root down to it. */
  private readonly open: string[] = [];
  private hasRoot = false;
  private text: string | null = null;
  private readonly parser = new Parser(
    {
      onopentag: (name, attributes) => this.enter(name.slice(name.indexOf(':') + 1), attributes),
      onclosetag: () => this.leave(),
      ontext: (part) => {
        if (this.text !== null && this.text.length <= LONGEST_URL) this.text += part;
      },
    },
    { xmlMode: true },
  );

  write(text: string): SitemapEntries {
    this.parser.write(text);
    const { found } = this;
    this.found = { urls: [], sitemaps: [] };
    return found;
  }

  end(): SitemapEntries {
    if (!this.hasRoot) throw notASitemap();
    if (this.open.length > 0) throw listError('sitemap-cut-short', {});
    return this.found;
  }

  private enter(name: string, { href = '', rel = 'alternate' }: Record<string, string>): void {
    const parent = this.open.at(-1);
    if ((!this.hasRoot && !ROOTS.includes(name)) || this.open.length > DEEPEST) throw notASitemap();
    this.hasRoot = true;
    const place = parent === undefined ? name : `${parent} ${name}`;
    this.open.push(place);
    this.text = PLACES.has(place) ? '' : null;
    if (place === 'feed entry link' && rel === 'alternate' && isUrl(href)) this.found.urls.push(href);
  }

  private leave(): void {
    const place = this.open.pop() ?? '';
    if (this.text === null) return;
    const [list, url] = [PLACES.get(place), this.text.trim()];
    if (list !== undefined && isUrl(url)) this.found[list].push(url);
    this.text = null;
  }
}

export class TextSitemap implements SitemapFormat {
  private rest = '';
  private hasUrl = false;

  write(text: string): SitemapEntries {
    const lines = (this.rest + text).split(/[\r\n]/);
    this.rest = lines.pop() ?? '';
    if (this.rest.length > LONGEST_URL) throw notASitemap();
    const filled = lines.map((line) => line.trim()).filter((line) => line !== '' && !line.startsWith('#'));
    if (!this.hasUrl && filled[0] !== undefined && !isUrl(filled[0])) throw notASitemap();
    this.hasUrl ||= filled.length > 0;
    return { urls: filled.filter(isUrl), sitemaps: [] };
  }

  end(): SitemapEntries {
    const last = this.write('\n');
    if (!this.hasUrl) throw notASitemap();
    return last;
  }
}
