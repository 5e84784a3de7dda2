import { unescaped } from '../paths.ts';
import { distinct, median, partsOf, pathWith, share, type Url } from './family.ts';

const FEWEST_SIZES = 8;

/** The same for a wiki's title in a path and in a query. */
const nameOf = (text: string): string => unescaped(text).replace(/[ +]/g, '_');

/** What the logs and the list show to exist, and what people are known to want. */
export class KnownPages {
  /** The size of each path that was found, or 0. */
  private readonly sizes = new Map<string, number>();
  private readonly wanted: ReadonlySet<string>;
  private names: Map<string, string> | undefined;

  /** `wanted` are the listed paths, and those that visitors came to from search or an AI answer. */
  constructor(urls: readonly Url[], wanted: readonly string[]) {
    this.wanted = new Set(wanted.map((path) => pathWith(partsOf(path))));
    for (const path of this.wanted) this.sizes.set(path, 0);
    for (const url of urls) if (url.sampled.isFound) this.sizes.set(pathWith(url), url.sampled.pageSize);
  }

  has(path: string): boolean {
    return this.sizes.has(path);
  }

  isWanted(path: string): boolean {
    return this.wanted.has(this.find(path) ?? '');
  }

  /** The page itself, or one whose last step is the path's only value, as `/wiki/Oak` for `/index.php?title=Oak`. */
  find(path: string): string | undefined {
    if (this.has(path)) return path;
    const [, value] = /\?[^=&]+=([^&]*[^\d&][^&]*)$/.exec(path) ?? [];
    if (value === undefined) return undefined;
    this.names ??= new Map(
      [...this.sizes.keys()]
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
      const size = this.sizes.get(page) ?? 0;
      return size === 0 || url.sampled.pageSize === 0 ? [] : { page, size, gap: Math.abs(url.sampled.pageSize - size) };
    });
    const sizes = distinct(sized, ({ page }) => page).map((page) => this.sizes.get(page) ?? 0);
    const usual = median(sizes);
    const spread = median(sizes.map((size) => Math.abs(size - usual)));
    if (sizes.length < FEWEST_SIZES || spread === 0) return null;
    return share(sized, ({ size, gap }) => gap < spread / 2 && gap < size / 5) > 0.75;
  }
}
