import { FOREMOST } from '../../crawlers/roles.ts';
import type { PageSurvey } from '../evidence.ts';
import type { AuditedCrawler } from '../plan.ts';
import type { KnownPage, KnownSection } from './known-pages.ts';

/** The last of the foremost gets the section's second page, which saves a request in each. */
const BESIDE_BROWSER = FOREMOST.slice(0, -1);
const THOROUGH_WHEN_QUICK = 3;

/** How far the audit has come with one section. */
export interface SectionWork {
  section: KnownSection;
  /** The crawlers still to ask as: each on another page, or, if they are foremost or fare otherwise, beside a browser. */
  spread: AuditedCrawler[];
  direct: AuditedCrawler[];
  /** A page of it that works, to ask crawlers for that get none of their own. */
  anchor: { page: KnownPage; survey: PageSurvey; score: number } | null;
  /** Whether a cache answers for it, and whether a query that the cache has not seen gets past that. */
  cache: 'none' | 'untried' | 'passable' | 'opaque';
  /** Pages that showed nothing about the crawler that asked for them. */
  misses: number;
  taken: number;
  turns: number;
  visits: Map<string, number>;
}

/** Which crawlers each section has yet to be asked for as. */
export class Workload {
  private readonly work = new Map<KnownSection, SectionWork>();
  private readonly crawlers: readonly AuditedCrawler[];
  private readonly apart: ReadonlyMap<string, unknown>;
  private readonly isQuick: boolean;
  private readonly hasCache: boolean;

  /** `apart` has the crawlers that fare otherwise than a browser, and grows as the audit goes on. */
  constructor(
    crawlers: readonly AuditedCrawler[],
    apart: ReadonlyMap<string, unknown>,
    isQuick: boolean,
    hasCache: boolean,
  ) {
    this.crawlers = crawlers;
    this.apart = apart;
    this.isQuick = isQuick;
    this.hasCache = hasCache;
  }

  /** That of the pages outside all folders, once it has begun. */
  get rest(): SectionWork | undefined {
    return [...this.work.values()].find(({ section }) => section.path === '/');
  }

  of(section: KnownSection): SectionWork {
    const work = this.work.get(section) ?? this.begin(section);
    const isDirect = ({ token }: AuditedCrawler): boolean => BESIDE_BROWSER.includes(token) || this.apart.has(token);
    if (work.spread.some(isDirect)) {
      work.direct.push(...work.spread.filter(isDirect));
      work.spread = work.spread.filter((one) => !isDirect(one));
    }
    return work;
  }

  /** The largest sections begin first. In a quick audit only they are asked for as every crawler. */
  private begin(section: KnownSection): SectionWork {
    const isThorough = !this.isQuick || this.work.size < THOROUGH_WHEN_QUICK;
    const spread = this.crawlers.filter(({ token }) => isThorough || FOREMOST.includes(token) || this.apart.has(token));
    const counts = { misses: 0, taken: 0, turns: 0, visits: new Map() };
    const work: SectionWork = {
      section,
      spread,
      direct: [],
      anchor: null,
      cache: this.hasCache ? 'untried' : 'none',
      ...counts,
    };
    section.unasked = spread.map(({ token }) => token);
    this.work.set(section, work);
    return work;
  }

  move(page: KnownPage, from: KnownSection, crawler: AuditedCrawler | null): void {
    const before = this.of(from);
    before.taken--;
    this.of(page.section).taken++;
    if (crawler !== null) before.spread.unshift(crawler);
  }

  /** Takes the foremost of these crawlers off a section's lists, to be asked. */
  take(work: SectionWork, crawlers: readonly AuditedCrawler[], most: number): AuditedCrawler[] {
    const taken = this.crawlers.filter((one) => crawlers.includes(one)).slice(0, most);
    for (const list of ['spread', 'direct'] as const) work[list] = work[list].filter((one) => !taken.includes(one));
    return taken;
  }

  settle(work: SectionWork, asked: readonly AuditedCrawler[]): void {
    work.section.unasked = work.section.unasked.filter((name) => !asked.some(({ token }) => token === name));
    this.take(work, asked, asked.length);
  }
}
