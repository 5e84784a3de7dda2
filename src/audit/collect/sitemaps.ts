import { groupBy } from '../../core/collections.ts';
import { isAbsoluteUrl } from '../../core/typed-values.ts';
import { readSitemap } from '../../lists/sitemap.ts';
import { RobotsproofError } from '../../messages/error.ts';
import type { SitemapResult } from '../../model/audit-report.ts';
import type { SitemapFault } from '../../model/audit-verdicts.ts';
import { webUrl } from '../../model/http.ts';
import { isSuccess, outcomeOf } from '../../model/outcome.ts';
import { BROWSER } from '../../model/user-agents.ts';
import type { HttpClient } from '../../net/client.ts';
import { type Copy, isKnown, type SitemapEvidence } from '../evidence.ts';
import { isSameSite } from '../same-site.ts';
import type { Lead } from './origins.ts';
import type { RobotsCopies } from './robots-copies.ts';
import type { SitemapTally } from './sitemap-tally.ts';

const MOST_FILES = 50;
const FILES_AT_ONCE = 2;
const MOST_ORIGINS = 12;
/** The protocol's limit for one file, and so the most that wait for another origin's robots.txt. */
const MOST_WAITING = 50_000;
/** In request deadlines: the time for one sitemap, and after which no further one is begun. */
const [TIME_FOR_ONE, TIME_FOR_ALL] = [3, 6];
const KEPT_TO_TELL_A_WALL = 64 * 1024;

interface Wanted {
  url: URL;
  from: URL;
  /** Nobody named it: it is only where sitemaps usually are. */
  isGuess: boolean;
}

/** Reads a site's sitemaps as streams, and holds each URL against the rules of its own origin. */
export class SitemapWalk {
  readonly results: SitemapResult[] = [];
  /** The site's other origins that the sitemaps list. */
  readonly leads: Lead[] = [];
  private readonly wanted: Wanted[] = [];
  private readonly known = new Set<string>();
  private readonly rulesByOrigin = new Map<string, Copy>();
  private skipped = 0;
  private readonly client: HttpClient;
  private readonly copies: RobotsCopies;
  private readonly site: URL;
  private readonly own: Copy;
  private readonly tally: SitemapTally;

  constructor(client: HttpClient, copies: RobotsCopies, site: URL, own: Copy, tally: SitemapTally) {
    this.client = client;
    this.copies = copies;
    this.site = site;
    this.own = own;
    this.tally = tally;
    this.rulesByOrigin.set(site.origin, own);
  }

  async run(): Promise<SitemapEvidence> {
    const named = this.own.rulebook?.robots.sitemaps.filter(isAbsoluteUrl) ?? [];
    for (const url of named) this.want(url, new URL(this.own.url));
    if (named.length === 0 && isKnown(this.own))
      this.wanted.push({ url: new URL('/sitemap.xml', this.site), from: this.site, isGuess: true });
    const end = performance.now() + this.client.timeout * TIME_FOR_ALL;
    while (this.wanted.length > 0 && performance.now() < end) {
      const results = await Promise.all(this.wanted.splice(0, FILES_AT_ONCE).map((wanted) => this.read(wanted)));
      this.results.push(...results.filter((result) => result !== null));
    }
    const { judgedUrls, ownUrls, closed } = this.tally;
    const skipped = this.skipped + this.wanted.length;
    return { results: this.results, skipped, judgedUrls, ownUrls, closed, patchEffects: this.tally.effects() };
  }

  private want(text: string, from: URL): void {
    const url = webUrl(text);
    if (url === null || this.known.has(url.href)) return;
    if (this.known.size >= MOST_FILES) this.skipped++;
    else {
      this.known.add(url.href);
      this.wanted.push({ url, from, isGuess: false });
    }
  }

  private async read({ url, from, isGuess }: Wanted): Promise<SitemapResult | null> {
    const [waiting, listed] = [[] as string[], [] as string[]];
    let fault: SitemapFault | null = null;
    let urlCount = 0;
    const read = async (chunks: AsyncIterable<Uint8Array>): Promise<void> => {
      try {
        for await (const { urls, sitemaps } of readSitemap(chunks)) {
          urlCount += urls.length;
          for (const sitemap of sitemaps) if (listed.length < MOST_WAITING) listed.push(sitemap);
          for (const stray of this.judge(urls)) if (waiting.length < MOST_WAITING) waiting.push(stray);
        }
      } catch (error) {
        if (!(error instanceof RobotsproofError)) throw error;
        fault = error.code as SitemapFault;
      }
    };
    const timeout = this.client.timeout * (isGuess ? 1 : TIME_FOR_ONE);
    const limits = { limit: KEPT_TO_TELL_A_WALL, mostRedirects: 5, timeout };
    const answer = await this.client.get(url, { userAgent: BROWSER, from, retry: !isGuess, read, ...limits });
    // Only now, so that this request holds no slot while it waits for another.
    const source = new URL(answer.url);
    for (const sitemap of listed) this.want(sitemap, source);
    await this.judgeElsewhere(waiting, source);
    if (isGuess && urlCount + listed.length === 0) return null;
    return { url: url.href, ...outcomeOf(answer), fault: isSuccess(answer) ? fault : null, urlCount };
  }

  /** Gives back the URLs on origins of the site whose rules are not at hand yet. */
  private judge(urls: readonly string[]): string[] {
    return [...groupBy(urls, originOf)].flatMap(([origin, here]) => {
      if (origin === null) return [];
      const copy = this.rulesByOrigin.get(origin);
      if (copy === undefined) return isSameSite(new URL(origin), this.site) ? here : [];
      if (isKnown(copy)) this.tally.add(here, copy.rulebook, copy.url === this.own.url);
      return [];
    });
  }

  private async judgeElsewhere(urls: readonly string[], from: URL): Promise<void> {
    const origins = [...new Set(urls.map(originOf))].filter((origin) => origin !== null);
    for (const origin of origins) {
      if (this.leads.length < MOST_ORIGINS && !this.leads.some((lead) => lead.origin === origin))
        this.leads.push({ origin, foundBy: 'sitemap', from });
    }
    const leads = this.leads.filter(({ origin }) => origins.includes(origin));
    await Promise.all(
      leads.map(async (lead) =>
        this.rulesByOrigin.set(lead.origin, await this.copies.published(lead.origin, lead.from)),
      ),
    );
    this.judge(urls);
  }
}

const originOf = (url: string): string | null => URL.parse(url)?.origin ?? null;
