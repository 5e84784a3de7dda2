import { unescaped, withoutTags } from '../paths.ts';
import { distinct, median, share, type Url } from './family.ts';
import type { SampledUrl } from './url-sample.ts';

const FEWEST_SIZES = 8;

/** The same for a wiki's title in a path and in a query. */
const nameOf = (text: string): string => unescaped(text).replace(/[ +]/g, '_');

/** What the logs and the list show to exist, and what people are known to want. */
export class KnownPages {
  private readonly urls: readonly SampledUrl[];
  private readonly wantedPaths: readonly string[];
  /** Made on first use, since most logs have nothing that looks like a trap. */
  private tables: { sizes: Map<string, number>; wanted: Set<string> } | undefined;
  private names: Map<string, string> | undefined;

  /** `wanted` are the listed paths, and those that visitors came to from search or an AI answer. */
  constructor(urls: readonly SampledUrl[], wanted: readonly string[]) {
    this.urls = urls;
    this.wantedPaths = wanted;
  }

  /** The size of each path that exists, or 0, and the wanted ones. */
  private get known(): NonNullable<typeof this.tables> {
    if (this.tables !== undefined) return this.tables;
    const wanted = new Set(this.wantedPaths.map(withoutTags));
    const sizes = new Map<string, number>();
    for (const path of wanted) sizes.set(path, 0);
    for (const { path, isFound, isPage, pageSize } of this.urls) if (isFound && isPage) sizes.set(path, pageSize);
    this.tables = { sizes, wanted };
    return this.tables;
  }

  has(path: string): boolean {
    return this.known.sizes.has(path);
  }

  isWanted(path: string): boolean {
    return this.known.wanted.has(this.find(path) ?? '');
  }

  /** The page itself, or one whose last step is the path's only value, as `/wiki/Oak` for `/index.php?title=Oak`. */
  find(path: string): string | undefined {
    if (this.has(path)) return path;
    const [, value] = /\?[^=&]+=([^&]*[^\d&][^&]*)$/.exec(path) ?? [];
    if (value === undefined) return undefined;
    this.names ??= new Map(
      [...this.known.sizes.keys()]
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
      const size = this.known.sizes.get(page) ?? 0;
      return size === 0 || url.sampled.pageSize === 0 ? [] : { page, size, gap: Math.abs(url.sampled.pageSize - size) };
    });
    const sizes = distinct(sized, ({ page }) => page).map((page) => this.known.sizes.get(page) ?? 0);
    const usual = median(sizes);
    const spread = median(sizes.map((size) => Math.abs(size - usual)));
    if (sizes.length < FEWEST_SIZES || spread === 0) return null;
    return share(sized, ({ size, gap }) => gap < spread / 2 && gap < size / 5) > 0.75;
  }
}
