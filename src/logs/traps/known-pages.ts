import type { ListedPages } from '../listed-pages.ts';
import { unescaped } from '../paths.ts';
import { distinct, median, share, type Url } from './family.ts';
import type { Landings } from './sample.ts';
import type { UrlSample } from './url-sample.ts';

export interface PageSources {
  sample: UrlSample;
  landings: Landings;
  listed: ListedPages;
}

const FEWEST_SIZES = 8;

/** The same for a wiki's title in a path and in a query. */
const nameOf = (text: string): string => unescaped(text).replace(/[ +]/g, '_');

/** What the logs and the list show to exist, and what people are known to want. */
export class KnownPages {
  private readonly sources: PageSources;
  /** By the last step. Made on first use, since few sites need it. */
  private names: Map<string, string> | undefined;

  constructor(sources: PageSources) {
    this.sources = sources;
  }

  has(path: string): boolean {
    return this.sources.sample.sizeOf(path) !== undefined || this.isWanted(path);
  }

  /** Whether it is listed, or a visitor came to it from search or an AI answer. */
  isWanted(path: string | undefined): boolean {
    return path !== undefined && (this.sources.listed.has(path) || this.sources.landings.has(path));
  }

  /** The page itself, or one whose last step is the path's only value, as `/wiki/Oak` for `/index.php?title=Oak`. */
  find(path: string): string | undefined {
    if (this.has(path)) return path;
    const [, value] = /\?[^=&]+=([^&]*[^\d&][^&]*)$/.exec(path) ?? [];
    if (value === undefined) return undefined;
    const { sample, listed, landings } = this.sources;
    this.names ??= new Map(
      [...sample.foundPaths, ...listed.paths, ...landings.paths]
        .filter((one) => !one.includes('?'))
        .map((one) => [nameOf(one.slice(one.lastIndexOf('/') + 1)), one]),
    );
    return this.names.get(nameOf(value));
  }

  /**
   * Whether variants are as large as their own page, while the pages differ. Null where sizes cannot tell, as when the
   * log gives the same for all.
   */
  areCopies(variants: readonly Url[], pageOf: (url: Url) => string): boolean | null {
    const sized = variants.flatMap((url) => {
      const page = this.find(pageOf(url)) ?? '';
      const size = this.sources.sample.sizeOf(page) ?? 0;
      return size === 0 || url.sampled.pageSize === 0 ? [] : { page, size, gap: Math.abs(url.sampled.pageSize - size) };
    });
    const sizes = distinct(sized, ({ page }) => page).map((page) => this.sources.sample.sizeOf(page) ?? 0);
    const usual = median(sizes);
    const spread = median(sizes.map((size) => Math.abs(size - usual)));
    if (sizes.length < FEWEST_SIZES || spread === 0) return null;
    return share(sized, ({ size, gap }) => gap < spread / 2 && gap < size / 5) > 0.75;
  }
}
