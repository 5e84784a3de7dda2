import { groupBy } from '../../core/collections.ts';
import { isAbsoluteUrl, isLocalUrl } from '../../core/typed-values.ts';
import { MAJOR_SEARCH_ENGINES } from '../../crawlers/roles.ts';
import { readSitemap, USUAL_SITEMAPS } from '../../lists/sitemap.ts';
import { RobotsproofError } from '../../messages/error.ts';
import type { SitemapResult } from '../../model/audit-report.ts';
import type { SitemapFault } from '../../model/audit-verdicts.ts';
import { webUrl } from '../../model/http.ts';
import type { SitemapFlaw } from '../../model/list.ts';
import { isKeptOut, isRateLimited, isSuccess, type Outcome, outcomeOf, serverVerdict } from '../../model/outcome.ts';
import { BROWSER } from '../../model/user-agents.ts';
import type { HttpClient } from '../../net/client.ts';
import {
  type Copy,
  isFutile,
  isKnown,
  type PageSeen,
  type PageSurvey,
  type SitemapEvidence,
  seenBy,
} from '../evidence.ts';
import type { Plan } from '../plan.ts';
import { rulebookOf } from '../rulebook.ts';
import { isNotPublic, isSameSite } from '../same-site.ts';
import type { Lead } from './origins.ts';
import type { RobotsCopies } from './robots-copies.ts';
import type { SitemapTally } from './sitemap-tally.ts';

/** By default, and in a crawl. */
const [USUAL_FILES, MOST_FILES] = [50, 1000];
const WITHOUT_PERMALINKS = '/?sitemap=index';
const FILES_AT_ONCE = 2;
const MOST_ORIGINS = 12;
/** The protocol's limit for one file, and so the most that wait for another origin's robots.txt. */
const MOST_WAITING = 50_000;
/** In request deadlines, the time for one sitemap; and the share of the audit's time after which none is begun. */
const [TIME_FOR_ONE, TIME_FOR_ALL] = [3, 0.5];
const KEPT_TO_TELL_A_WALL = 64 * 1024;

interface Wanted {
  url: URL;
  from: URL;
  /** Nobody named it: it is only where sitemaps usually are. */
  isGuess: boolean;
}

/** What one file held. */
interface Content extends Pick<SitemapResult, 'urlCount' | 'fault'> {
  /** Pages whose origin's rules are not at hand yet. */
  waiting: URL[];
  /** Other sitemaps. */
  listed: string[];
}

/** Reads a site's sitemaps as streams, and holds each URL against the rules of its own origin. */
export class SitemapWalk {
  /** The site's other origins that the sitemaps list. */
  readonly leads: Lead[] = [];
  private readonly found: Pick<SitemapEvidence, 'results' | 'skipped' | 'flaws' | 'notPublic' | 'elsewhere'> = {
    results: [],
    skipped: 0,
    flaws: [],
    notPublic: null,
    elsewhere: null,
  };
  private readonly wanted: Wanted[] = [];
  private readonly known = new Set<string>();
  private readonly rulesByOrigin = new Map<string, Copy>();
  private readonly client: HttpClient;
  private readonly copies: RobotsCopies;
  private readonly site: URL;
  private readonly tally: SitemapTally;
  private readonly mostFiles: number;

  constructor(client: HttpClient, copies: RobotsCopies, site: URL, tally: SitemapTally, isCrawl: boolean) {
    this.mostFiles = isCrawl ? MOST_FILES : USUAL_FILES;
    this.client = client;
    this.copies = copies;
    this.site = site;
    this.tally = tally;
  }

  /** `front` is the site's first page, and `missing` its answer for an address that does not exist. */
  async run(
    deadline: number,
    front: PageSeen | undefined,
    missing: Outcome | null,
  ): Promise<Omit<SitemapEvidence, 'refused'>> {
    const own = await this.copies.published(this.site.origin, this.site);
    this.rulesByOrigin.set(this.site.origin, own);
    for (const named of rulebookOf(own)?.robots.sitemaps ?? [])
      if (this.isWorthNoting(named)) this.want(named, new URL(own.url));
    if (this.wanted.length === 0 && front?.sitemap) this.want(front.sitemap, new URL(front.url));
    const places = [...USUAL_SITEMAPS, ...(front?.platform === 'wordpress' ? [WITHOUT_PERMALINKS] : [])];
    const guesses = isKnown(own) || front?.server === 'served' ? places.map((path) => new URL(path, this.site)) : [];
    const { results } = this.found;
    const end = performance.now() + deadline * TIME_FOR_ALL;
    while (performance.now() < end) {
      const isAnyThere = results.some((result) => serverVerdict(result) !== 'not-found');
      const guess = this.wanted.length > 0 || isAnyThere ? undefined : guesses.shift();
      if (guess === undefined && this.wanted.length === 0) break;
      if (guess !== undefined && this.known.has(guess.href)) continue;
      const wanted = guess ? [{ url: guess, from: this.site, isGuess: true }] : this.wanted.splice(0, FILES_AT_ONCE);
      for (const { isFound, ...result } of await Promise.all(wanted.map((one) => this.readTwice(one)))) {
        // A site that fails at any unknown address has no sitemap that fails.
        const fails = (result.status ?? 0) >= 500 && missing !== null && missing.status !== result.status;
        if (guess === undefined || isFound || fails) results.push(result);
        else if (isFutile(result)) guesses.length = 0;
      }
    }
    const { ownUrls, closedExamples } = this.tally;
    const skipped = this.found.skipped + this.wanted.length;
    return { ...this.found, skipped, ownUrls, closedExamples, patchEffects: this.tally.effects() };
  }

  /** The client does not ask again for a body that was begun. */
  private async readTwice(wanted: Wanted): Promise<SitemapResult & { isFound: boolean }> {
    const first = await this.read(wanted);
    return first.status === 200 && first.failure === 'connection-closed' ? this.read(wanted) : first;
  }

  /** Lint reports a Sitemap line that is no URL, or that leads from a public site to a local host. */
  private isWorthNoting(named: string): boolean {
    return isAbsoluteUrl(named) && (!isLocalUrl(named) || isLocalUrl(this.site.href));
  }

  private want(text: string, from: URL): void {
    const url = webUrl(text);
    if (url === null || this.known.has(url.href)) return;
    if (isNotPublic(url, this.site)) this.noteNotPublic([url]);
    else if (this.known.size >= this.mostFiles) this.found.skipped++;
    else this.wanted.push({ url, from, isGuess: false });
    if (this.known.size < MOST_WAITING) this.known.add(url.href);
  }

  private async read({ url, from, isGuess }: Wanted): Promise<SitemapResult & { isFound: boolean }> {
    const content: Content = { urlCount: 0, fault: null, waiting: [], listed: [] };
    const read = (chunks: AsyncIterable<Uint8Array>): Promise<void> => this.readInto(content, chunks, url.href);
    const timeout = this.client.timeout * (isGuess ? 1 : TIME_FOR_ONE);
    const limits = { limit: KEPT_TO_TELL_A_WALL, mostRedirects: 5, timeout };
    const answer = await this.client.get(url, {
      userAgent: BROWSER,
      from,
      retry: !isGuess || url.pathname === USUAL_SITEMAPS[0],
      read,
      ...limits,
    });
    const { urlCount, fault, waiting, listed } = content;
    // Only now, so that this request holds no slot while it waits for another.
    const source = new URL(answer.url);
    for (const sitemap of listed) this.want(sitemap, source);
    await this.judgeElsewhere(waiting, source);
    const isFound = urlCount + listed.length > 0;
    return { url: url.href, ...outcomeOf(answer), fault: isSuccess(answer) ? fault : null, urlCount, isFound };
  }

  private async readInto(content: Content, chunks: AsyncIterable<Uint8Array>, base: string): Promise<void> {
    const { waiting, listed } = content;
    try {
      for await (const { urls, sitemaps, flaws } of readSitemap(chunks, { base })) {
        content.urlCount += urls.length;
        this.noteFlaws(base, flaws);
        for (const sitemap of sitemaps) if (listed.length < MOST_WAITING) listed.push(sitemap);
        for (const stray of this.judge(urls.flatMap((text) => webUrl(text) ?? [])))
          if (waiting.length < MOST_WAITING) waiting.push(stray);
      }
    } catch (error) {
      if (!(error instanceof RobotsproofError)) throw error;
      content.fault = error.code as SitemapFault;
    }
  }

  private noteFlaws(url: string, flaws: readonly SitemapFlaw[]): void {
    const [first] = flaws;
    const noted = this.found.flaws.find((one) => one.url === url);
    if (noted !== undefined) noted.count += flaws.length;
    else if (first !== undefined) this.found.flaws.push({ url, first, count: flaws.length });
  }

  private noteNotPublic(urls: readonly [URL, ...URL[]]): void {
    this.found.notPublic ??= { count: 0, example: urls[0].href };
    this.found.notPublic.count += urls.length;
  }

  private noteElsewhere(urls: readonly [URL, ...URL[]]): void {
    this.found.elsewhere ??= { count: 0, example: urls[0].href };
    this.found.elsewhere.count += urls.length;
  }

  /** Gives back the URLs on origins of the site whose rules are not at hand yet. */
  private judge(urls: readonly URL[]): URL[] {
    return [...groupBy(urls, ({ origin }) => origin)].flatMap(([origin, here]) => {
      const copy = this.rulesByOrigin.get(origin);
      // A host that does not answer is no part of the site, whatever its name.
      if (copy?.status === null && origin !== this.site.origin) this.noteElsewhere(here);
      else if (copy !== undefined) this.tally.add(here, copy);
      else if (isNotPublic(here[0], this.site)) this.noteNotPublic(here);
      else if (isSameSite(here[0], this.site)) return here;
      else this.noteElsewhere(here);
      return [];
    });
  }

  private async judgeElsewhere(urls: readonly URL[], from: URL): Promise<void> {
    const origins = new Set(urls.map(({ origin }) => origin));
    for (const origin of origins) {
      if (this.leads.length < MOST_ORIGINS && !this.leads.some((lead) => lead.origin === origin))
        this.leads.push({ origin, foundBy: 'sitemap', from });
    }
    const leads = this.leads.filter(({ origin }) => origins.has(origin));
    await Promise.all(
      leads.map(async (lead) =>
        this.rulesByOrigin.set(lead.origin, await this.copies.published(lead.origin, lead.from)),
      ),
    );
    this.judge(urls);
  }
}

/** A firewall's rule for XML or for bots may keep the sitemap from those it is for. */
export async function refusalsOf(
  client: HttpClient,
  { chosen }: Plan,
  [first]: readonly SitemapResult[],
  front: PageSurvey | undefined,
): Promise<SitemapEvidence['refused']> {
  if (first === undefined || front === undefined || !isSuccess(first)) return null;
  const [url, from] = [new URL(first.url), new URL(front.url)];
  const isRefused = async (userAgent: string): Promise<boolean> => {
    const answer = await client.get(url, {
      userAgent,
      from,
      retry: true,
      limit: KEPT_TO_TELL_A_WALL,
      mostRedirects: 5,
    });
    return isKeptOut(answer) && !isRateLimited(answer);
  };
  const engines = chosen.filter(
    ({ token }) => MAJOR_SEARCH_ENGINES.includes(token) && seenBy(front, token)?.server === 'served',
  );
  const answers = await Promise.all(engines.map(({ userAgent }) => isRefused(userAgent ?? '')));
  const agents = engines.filter((_, index) => answers[index]).map(({ token }) => token);
  return agents.length === 0 || (await isRefused(BROWSER)) ? null : { url: first.url, agents };
}
