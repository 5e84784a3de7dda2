import { requestPath } from '../core/url.ts';
import { foldersOf } from '../lists/folders.ts';
import { LogError } from '../messages/en/log-errors.ts';
import type { Crawler, Purpose } from '../model/crawler.ts';
import type { SectionReading } from '../model/log-report.ts';
import { isServed } from '../model/outcome.ts';
import { fingerprintOf } from './fingerprint.ts';
import { detached, hostOf } from './formats/request.ts';
import { HashMap, hashOf } from './hashes.ts';
import { pageOf } from './paths.ts';
import type { LogOptions } from './scan.ts';
import { siteOf } from './scope.ts';
import type { Visit } from './visits.ts';

export const MOST_LISTED = 2_000_000;
/** The smaller ones join `/`. */
const MOST_SECTIONS = 200;
const READERS: Partial<Record<Purpose, number>> = { search: 1, 'ai-search': 2, 'ai-user': 4 };
/** Impostors' fetches are kept in higher bits, in case that the log turns out to hold a proxy's addresses. */
const IMPOSTOR_SHIFT = 3;

interface ListedPage {
  path: string;
  readers: number;
  visits: number;
}

/** The pages that the owner lists, and who has read each. */
export class ListedPages {
  /** Of every host in the list, since no rule may close any of them. */
  readonly paths: string[] = [];
  private readonly pages = new HashMap<ListedPage>();
  private readonly values = new Set<number>();

  /** With a `host`, only its pages get a section, unless the list has none of it. */
  static async of(urls: NonNullable<LogOptions['urls']>, host: string | undefined): Promise<ListedPages> {
    // A text would pass for a list of its letters.
    if (typeof urls === 'string') throw new TypeError('`urls` takes the URLs themselves, as an array or in batches.');
    const listed = new ListedPages();
    const site = host === undefined ? '' : siteOf(host.trim());
    const elsewhere: string[] = [];
    for await (const batch of Symbol.asyncIterator in Object(urls) ? urls : [[...(urls as Iterable<string>)]]) {
      for (const url of typeof batch === 'string' ? [batch] : batch) {
        const path = detached(requestPath(url));
        if (listed.paths.push(path) > MOST_LISTED) throw new LogError('log-list-too-long', { most: MOST_LISTED });
        if (site === '' || [site, ''].includes(siteOf(hostOf(url)))) listed.add(path);
        else elsewhere.push(path);
      }
    }
    if (listed.pages.values.length === 0) for (const path of elsewhere) listed.add(path);
    return listed;
  }

  has(path: string): boolean {
    return this.paths.length > 0 && this.pages.get(hashOf(pageOf(path))) !== undefined;
  }

  /** Whether the list has a path, or a `key=value`. */
  holds(part: string): boolean {
    return this.values.has(hashOf(part)) || this.has(part);
  }

  /** Says whether the very path is listed. */
  noteFetch(visit: Visit, { purpose }: Crawler): boolean {
    const page = this.pages.get(visit.page);
    if (page === undefined) return false;
    if (isServed(visit.status))
      page.readers |= (READERS[purpose] ?? 0) << (visit.outcome === 'impostor' ? IMPOSTOR_SHIFT : 0);
    return page.path === visit.path;
  }

  /** Says whether the page is listed. */
  noteVisit(visit: Visit): boolean {
    const page = this.pages.get(visit.page);
    if (page !== undefined) page.visits++;
    return page !== undefined;
  }

  sections(trustsImpostors: boolean): SectionReading[] {
    const sections = new Map<string, SectionReading>();
    const sectionOf = sectionFinder(this.pages.values);
    for (const page of this.pages.values) {
      const path = sectionOf(page);
      const section = sections.get(path) ?? {
        path,
        listed: 0,
        fetched: { search: 0, aiSearch: 0, aiUser: 0 },
        visits: 0,
        unreadUrls: [],
      };
      const readers = page.readers | (trustsImpostors ? page.readers >> IMPOSTOR_SHIFT : 0);
      const wasRead = (purpose: Purpose): number => Math.sign(readers & (READERS[purpose] ?? 0));
      sections.set(path, section);
      section.listed++;
      section.visits += page.visits;
      section.fetched.search += wasRead('search');
      section.fetched.aiSearch += wasRead('ai-search');
      section.fetched.aiUser += wasRead('ai-user');
      if (wasRead('ai-search') === 0) section.unreadUrls.push(page.path);
    }
    return [...sections.values()].sort((a, b) => b.listed - a.listed || (a.path < b.path ? -1 : 1));
  }

  private add(path: string): void {
    const hash = hashOf(pageOf(path));
    if (this.pages.get(hash) === undefined) this.pages.add(hash, { path, readers: 0, visits: 0 });
    if (path.includes('?')) fingerprintOf(path, (value) => this.values.add(value));
  }
}

/** As in an audit, a folder becomes a section with its second page, since a blog may give each post a folder. */
function sectionFinder(pages: readonly ListedPage[]): (page: ListedPage) => string {
  const foldersFor = ({ path }: ListedPage): string[] => foldersOf(path.split('?', 1)[0] as string);
  const sizes = new Map<string, number>();
  for (const page of pages) for (const folder of foldersFor(page)) sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
  const largest = [...sizes].filter(([, size]) => size > 1).sort(([, a], [, b]) => b - a);
  const sections = new Set(largest.slice(0, MOST_SECTIONS).map(([folder]) => folder));
  return (page) => foldersFor(page).find((folder) => sections.has(folder)) ?? '/';
}
