import { crc32 } from 'node:zlib';
import { foldersOf } from '../../lists/folders.ts';
import type { PageUses } from '../../model/audit-uses.ts';
import { webUrl } from '../../model/http.ts';
import type { Links } from '../../page/scan.ts';
import { isPage, linkedPage, type Role, roleOf, withCapitalEscapes } from '../addresses.ts';
import type { Evidence, SectionEvidence } from '../evidence.ts';
import type { Treatment } from './treatments.ts';

const [MOST_SHOWN, MOST_FOLDERS] = [100, 1000];
/** Beyond the pages to check. A sitemap's further URLs are counted, and kept only if they are candidates. */
const REMEMBERED = 20_000;
const CANDIDATES = 150;
const EXAMPLES = 20;
const MOST_SMALL_PRINT = 6;

/** A page that the site names. */
export interface KnownPage {
  url: string;
  foundBy: PageUses['chosenBy'];
  role: Role;
  treatment: Treatment;
  /** Closed to everyone, as such a page or by the owner's own word. */
  isClosedOnPurpose: boolean;
  /** Where the front page links to it. */
  onFront: 'menu' | 'body' | null;
  /** A hash, so that the sample is spread, and mostly stays as it is when the site gains a page. */
  rank: number;
  section: KnownSection;
  /** No request is made for it, or one has been. */
  isTaken: boolean;
  /** Its section is seen well enough without it. */
  isIncidental: boolean;
  /** How many pages in a row, on the way here, had nothing new. */
  barren: number;
}

export interface KnownSection extends SectionEvidence {
  /** A spread of its pages to choose from, with the first of each treatment. */
  candidates: KnownPage[];
}

interface Site {
  origin: string;
  /** Pages whose path starts otherwise are no part of it. */
  within: string;
  mostPages: number;
  revisit: readonly string[];
  treatmentOf(url: string): Treatment;
  isMeantClosed(url: string): boolean;
}

/** The pages of a site, by section, from its sitemaps, links and rules. It keeps counts, and a bounded number of pages. */
export class KnownPages {
  /** In the order in which they were found, which is the order of a crawl. */
  readonly byAddress = new Map<string, KnownPage>();
  readonly closedOnPurpose: Evidence['closedOnPurpose'] = { examples: [], listed: [] };
  private readonly rest = emptySection('/');
  private readonly sections = new Map([['/', this.rest]]);
  /** A folder becomes a section with its second page, since a blog may give each post a folder. */
  private readonly firstInFolder = new Map<string, KnownPage>();
  private readonly listedInPrivate = new Map<string, number>();
  private readonly site: Site;
  private readonly capacity: number;

  constructor(site: Site) {
    this.site = site;
    this.capacity = REMEMBERED + 1.5 * site.mostPages;
  }

  /** The largest first, and the rest in any case. */
  get shownSections(): KnownSection[] {
    const largestFirst = (a: KnownSection, b: KnownSection): number => b.urls - a.urls || (a.path < b.path ? -1 : 1);
    const folders = [...this.sections.values()].filter((section) => section.urls > 0 && section !== this.rest);
    return [...folders.sort(largestFirst).slice(0, MOST_SHOWN - 1), this.rest].sort(largestFirst);
  }

  /** `treatment` is given for a URL on another host of the site, which is counted and never asked for. */
  add(
    url: URL,
    foundBy: KnownPage['foundBy'],
    treatment = this.site.treatmentOf(url.href),
    given = roleOf(url),
  ): KnownPage {
    const isOwn = url.origin === this.site.origin;
    const key = keyOf(isOwn ? url.href.slice(url.origin.length) : url.href);
    const known = this.byAddress.get(key);
    if (known !== undefined) return known;
    const role = foundBy === 'sitemap' && given === 'private' && this.isTopic(url) ? 'content' : given;
    const isOutside = foundBy !== 'home' && foundBy !== 'option' && !`${url.pathname}/`.startsWith(this.site.within);
    const isClosedOnPurpose = treatment.isClosedToAll && (role !== 'content' || this.site.isMeantClosed(url.href));
    const isTaken = !isOwn || !isPage(url) || isClosedOnPurpose || isOutside;
    const page: KnownPage = {
      url: url.href,
      foundBy,
      role: isOutside ? 'private' : role,
      treatment,
      isClosedOnPurpose,
      onFront: null,
      rank: crc32(key),
      section: this.rest,
      isTaken,
      isIncidental: isTaken || role !== 'content',
      barren: 0,
    };
    if (this.byAddress.size < this.capacity) this.byAddress.set(key, page);
    if (isOutside) return page;
    if (isClosedOnPurpose) this.noteClosed(page);
    // A cart that is closed, and only linked to, is not one of the pages that the site offers.
    if (!isClosedOnPurpose || foundBy !== 'link') this.join(page, this.sectionFor(page, url));
    return page;
  }

  /** `isFront`: what the front page links to is what the site means visitors to find. */
  addLinks(links: Links, barren: number, isFront = false): void {
    const { origin } = this.site;
    const isBaseOwn = links.base.startsWith(`${origin}/`);
    for (const part of ['menu', 'body', 'footer'] as const) {
      for (const href of links[part]) {
        const path = href.startsWith(origin) ? href.slice(origin.length) : isBaseOwn && href[0] === '/' ? href : null;
        const page =
          (path === null ? undefined : this.byAddress.get(keyOf(path))) ??
          this.addLink(href, links.base, barren, part === 'footer');
        if (!isFront || page === null || part === 'footer') continue;
        page.onFront ??= part;
        page.section.isProminent = true;
      }
    }
  }

  take(page: KnownPage): void {
    if (!page.isTaken && !page.isIncidental) page.section.unchecked--;
    page.isTaken = true;
  }

  /** An address in a trap is no page. */
  drop(page: KnownPage): void {
    count(page, -1);
    page.isTaken = true;
  }

  /** The sections as the report has them, and where each page is shown. The smallest join the rest, as do listings that got no look. */
  summary(checked: ReadonlySet<KnownSection>): { sections: SectionEvidence[]; pathOf(page: KnownPage): string } {
    const rest = { ...this.rest };
    const shown = this.shownSections.filter(
      (section) => section !== this.rest && (section.incidental < section.urls || checked.has(section)),
    );
    for (const section of [...this.sections.values()].filter((one) => one !== this.rest && !shown.includes(one))) {
      for (const key of ['urls', 'listed', 'incidental', 'unchecked'] as const) rest[key] += section[key];
      for (const key of ['closed', 'lost', 'singledOut'] as const)
        for (const [token, count] of Object.entries(section[key])) addTo(rest[key], [token], count);
    }
    const paths = new Set(shown.map(({ path }) => path));
    return {
      sections: [...shown, rest].sort((a, b) => b.urls - a.urls).map(({ candidates: _, ...section }) => section),
      pathOf: ({ section: { path } }) => (paths.has(path) ? path : '/'),
    };
  }

  private addLink(href: string, base: string, barren: number, isInFooter: boolean): KnownPage | null {
    if (href[0] === '#' || this.byAddress.size >= this.capacity) return null;
    const target = webUrl(href, base);
    const url = target?.origin === this.site.origin ? linkedPage(target) : null;
    if (url === null) return null;
    const treatment = this.site.treatmentOf(url.href);
    // A closed address with a query is a filter or a view of some page, unless queries are how the site names its pages.
    const namesPage = url.searchParams.size === 1 && /^\/$|\.\w+$/.test(url.pathname);
    if (url.search !== '' && treatment.isClosedToAll && !namesPage) return null;
    const { size } = this.byAddress;
    // What only a footer links to is small print.
    const page = this.add(url, 'link', treatment, isInFooter ? 'private' : undefined);
    if (this.byAddress.size > size) page.barren = barren;
    return page;
  }

  /** A site has few pages of small print. A folder of that name with many in the sitemap holds content. */
  private isTopic({ pathname, search }: URL): boolean {
    const folder = pathname.replace(/[^/]+\/?$/, '');
    if (
      search !== '' ||
      roleOf(new URL(folder, this.site.origin)) !== 'private' ||
      /search|s[oø]k|s[oø]g|suche/i.test(folder)
    )
      return false;
    const amount = (this.listedInPrivate.get(folder) ?? 0) + 1;
    if (this.listedInPrivate.size < MOST_FOLDERS) this.listedInPrivate.set(folder, amount);
    return amount > MOST_SMALL_PRINT;
  }

  private noteClosed({ url, foundBy }: KnownPage): void {
    const { examples, listed } = this.closedOnPurpose;
    if (examples.length < EXAMPLES) examples.push(url);
    if (foundBy === 'sitemap' && listed.length < EXAMPLES) listed.push(url);
  }

  private sectionFor(page: KnownPage, { pathname, search }: URL): KnownSection {
    for (const folder of foldersOf(withCapitalEscapes(pathname))) {
      const section = this.sections.get(folder);
      if (section !== undefined) return section;
      const isInside = pathname.length > folder.length;
      if (search !== '' && !isInside) continue;
      const first = this.firstInFolder.get(folder);
      if (first !== undefined && this.sections.size < MOST_FOLDERS) return this.open(folder, first);
      if (first === undefined && this.firstInFolder.size < this.capacity * (isInside ? 2 : 1))
        this.firstInFolder.set(folder, page);
    }
    return this.rest;
  }

  private open(folder: string, first: KnownPage): KnownSection {
    const section = emptySection(folder);
    this.sections.set(folder, section);
    this.firstInFolder.delete(folder);
    if (first.section.path.length < folder.length) {
      count(first, -1);
      first.section.candidates = first.section.candidates.filter((page) => page !== first);
      this.join(first, section);
    }
    return section;
  }

  private join(page: KnownPage, section: KnownSection): void {
    page.section = section;
    section.isProminent ||= page.onFront !== null;
    count(page, 1);
    if (!page.isTaken && section.candidates.push(page) >= 4 * CANDIDATES)
      section.candidates = thinned(section, this.site.revisit);
  }
}

export const isIndexOf = ({ url }: KnownPage, { path }: KnownSection): boolean =>
  path !== '/' && (url.endsWith(path) || url.endsWith(path.slice(0, -1)));

/** The same pages stay whatever the order in which they came. */
function thinned(section: KnownSection, revisit: readonly string[]): KnownPage[] {
  const sorts = new Set<string>();
  const isFirstOfSort = ({ treatment, role, foundBy }: KnownPage): boolean =>
    sorts.size < CANDIDATES && sorts.size < sorts.add(treatment.key + role + foundBy).size;
  let onFront = 0;
  return section.candidates
    .sort((a, b) => a.rank - b.rank)
    .filter(
      (page, index) =>
        isFirstOfSort(page) ||
        index < CANDIDATES ||
        revisit.includes(page.url) ||
        isIndexOf(page, section) ||
        (page.onFront !== null && onFront++ < CANDIDATES),
    );
}

function count(
  { section, treatment, foundBy, role, isClosedOnPurpose, isIncidental, isTaken }: KnownPage,
  amount: 1 | -1,
): void {
  const { closedTo } = treatment;
  section.urls += amount;
  addTo(section.closed, closedTo, amount);
  if (foundBy === 'sitemap') section.listed += amount;
  if (isIncidental) section.incidental += amount;
  else if (!isTaken) section.unchecked += amount;
  if (foundBy === 'sitemap' && role === 'content' && !isClosedOnPurpose) addTo(section.lost, closedTo, amount);
  if (role !== 'private' && !closedTo.includes('Googlebot')) addTo(section.singledOut, closedTo, amount);
}

function addTo(counts: Record<string, number>, tokens: readonly string[], amount: number): void {
  for (const token of tokens) {
    counts[token] = (counts[token] ?? 0) + amount;
    if (counts[token] === 0) delete counts[token];
  }
}

/** A last slash, or the name of an index file, makes no other page. */
const keyOf = (address: string): string => withCapitalEscapes(address).replace(/\/(?:index\.(?:html?|php))?$/, '');

function emptySection(path: string): KnownSection {
  const counts = { urls: 0, listed: 0, incidental: 0, unchecked: 0, closed: {}, lost: {}, singledOut: {} };
  return { path, ...counts, isProminent: path === '/', unasked: [], candidates: [] };
}
