import pLimit from 'p-limit';
import { identify } from '../../core/agent.ts';
import { BROWSER, UNKNOWN_BOT } from '../../model/user-agents.ts';
import type { HttpClient } from '../../net/client.ts';
import { REQUESTS_PER_HOST } from '../../net/pace.ts';
import { type Copy, isKnown, type PageSeen } from '../evidence.ts';
import type { AuditedCrawler, Plan } from '../plan.ts';
import { rulebookOf } from '../rulebook.ts';
import { askWithOwnQuery } from './cache.ts';
import { isIndexOf, type KnownPage, type KnownPages, type KnownSection } from './known-pages.ts';
import type { PageAsker } from './pages.ts';
import type { SectionWork } from './section-work.ts';
import type { Surveys } from './surveys.ts';
import { Traps } from './traps.ts';

/** What a site is sent at most, and what each page that the user asks for adds to that. */
const MOST_REQUESTS = 250;
const REQUESTS_PER_PAGE = 8;
/** For the canonicals, licences and other hosts' rules that the sample leads to. */
const KEPT_FOR_LATER = 10;
/** The sample is planned to end with time to spare. */
const SHARE_OF_TIME = 0.85;
/** Where no number is given, more pages than these are checked only so that each section has two. */
const [USUAL_PAGES, QUICK_PAGES] = [100, 12];
const [SAMPLE_BATCH, CRAWL_BATCH] = [32, 100];
/** A new kind of page costs a request for each control too. */
const COST_OF_STEP = 3;
/** So many crawlers share one step, so that the foremost are asked in every section before the rest are in any. */
const CRAWLERS_IN_STEP = 5;
/** After so many pages that were no good for asking a crawler, the section's others are asked on one that was. */
const MOST_MISSES = 3;
const LONGEST_CRAWL_DELAY = 10;
const OWN_NAME = identify(UNKNOWN_BOT).name;

/** A page to ask for, as one crawler or under our own name. */
interface PageStep {
  page: KnownPage;
  section: KnownSection;
  crawler: AuditedCrawler | null;
}

/** That, or crawlers to ask for a page that is known to work. */
type Step = PageStep | { work: SectionWork; crawlers: AuditedCrawler[] };

interface Watcher {
  onExpect(requests: number): void;
  stop: AbortSignal | undefined;
}

export const isCrawl = ({ mostPages }: Plan): boolean => (mostPages ?? 0) > USUAL_PAGES;

export const budgetOf = (plan: Plan): number =>
  MOST_REQUESTS -
  KEPT_FOR_LATER +
  (plan.pages.length - 1) * (plan.chosen.length + 2) +
  (isCrawl(plan) ? (plan.mostPages ?? 0) * REQUESTS_PER_PAGE : 0);

/**
 * Chooses what to ask for. Each crawler gets other pages of a section, and each section has its turn before any has
 * another. A crawl then takes the remaining pages in the order in which they were found.
 */
export class Sample {
  private readonly client: HttpClient;
  private readonly asker: PageAsker;
  private readonly plan: Plan;
  private readonly known: KnownPages;
  private readonly surveys: Surveys;
  private readonly traps = new Traps();
  private taken = 1;
  private watcher: Watcher = { onExpect() {}, stop: undefined };

  constructor(client: HttpClient, asker: PageAsker, plan: Plan, known: KnownPages, surveys: Surveys) {
    this.client = client;
    this.asker = asker;
    this.plan = plan;
    this.known = known;
    this.surveys = surveys;
  }

  /** `rules` are the site's own, which a crawl obeys. */
  async run({ rules, ...watcher }: Watcher & { rules: Copy }): Promise<void> {
    this.watcher = watcher;
    await this.spread();
    if (!isCrawl(this.plan) || !isKnown(rules)) return;
    this.asker.isCrawling = true;
    await this.crawl(rules);
    this.asker.isCrawling = false;
    // The crawl may have found more sections.
    await this.spread();
  }

  private get requestsLeft(): number {
    const inTime = this.client.requestsWithin(this.plan.deadline * SHARE_OF_TIME);
    return this.surveys.isShutOut || this.watcher.stop?.aborted
      ? 0
      : Math.min(this.asker.budget - this.client.requestsSent, inTime);
  }

  private async spread(): Promise<void> {
    for (let steps = this.nextSteps(); steps.length > 0; steps = this.nextSteps()) await this.take(steps);
  }

  private async crawl(rules: Copy & { content: string }): Promise<void> {
    const { robots } = rulebookOf(rules);
    const delay = Math.min(robots.crawlDelay(OWN_NAME) ?? 0, LONGEST_CRAWL_DELAY) * 1000;
    const { byAddress } = this.known;
    // An iterator also meets what is added to its map, as long as it has not reached the end.
    const pages = byAddress.values();
    let passed = 0;
    while (passed < byAddress.size && this.hasRoom(true) && this.requestsLeft >= COST_OF_STEP) {
      const steps: Step[] = [];
      for (; passed < byAddress.size && steps.length < (delay > 0 ? 1 : CRAWL_BATCH) && this.hasRoom(true); passed++) {
        const page = pages.next().value as KnownPage;
        if (page.isTaken || !robots.isAllowed(page.url, OWN_NAME)) continue;
        if (this.traps.admits(page)) steps.push(this.stepFor(page, null));
        else this.known.drop(page);
      }
      if (delay > 0 && steps.length > 0) await this.client.pause(delay);
      await this.take(steps);
    }
  }

  /** The requests run side by side, and their answers are sorted in order, so that the same site gives the same report. */
  private async take(steps: readonly Step[]): Promise<void> {
    const pagesLeft = Math.min(this.known.byAddress.size, this.plan.mostPages ?? USUAL_PAGES) - this.taken;
    this.watcher.onExpect(Math.min(this.requestsLeft, steps.length + Math.max(0, pagesLeft)));
    const limit = pLimit(2 * REQUESTS_PER_HOST);
    let turn: Promise<unknown> = Promise.resolve();
    await Promise.all(
      steps.map(async (step) => {
        if ('work' in step) return this.surveys.askAtAnchor(step.work, step.crawlers);
        // Each answer is let go as soon as those before it are sorted, which keeps a long crawl's memory low.
        const sorted = Promise.all([limit(() => this.glance(step)), turn]).then(([seen]) => ({
          surveyed: this.sort(step, seen),
        }));
        turn = sorted;
        await (await sorted).surveyed;
      }),
    );
    await this.surveys.checkWelcome();
  }

  private sort({ page, section, crawler }: PageStep, seen: PageSeen): Promise<void> {
    this.known.addLinks(seen.links, this.traps.note(page, seen));
    // An index page becomes a section of its own by its links, and then says nothing of where it was before.
    if (page.section !== section) this.surveys.workload.move(page, section, crawler);
    return this.surveys.add(page, crawler ?? this.ownAgentFor(page), seen);
  }

  private glance({ page, crawler }: PageStep): Promise<PageSeen> {
    const userAgent = crawler?.userAgent ?? this.ownAgentFor(page);
    const isPastCache = crawler !== null && this.surveys.workload.of(page.section).cache === 'passable';
    if (isPastCache) return askWithOwnQuery(this.asker, [page.url], this.surveys.from, { userAgent, retry: true });
    return this.asker.ask(new URL(page.url), this.surveys.from, { userAgent, retry: true });
  }

  /** A page that is closed to crawlers is looked at as its owner would. */
  private ownAgentFor({ treatment }: KnownPage): string {
    return treatment.isClosedToAll || !this.surveys.servesOwnName ? BROWSER : UNKNOWN_BOT;
  }

  /** `isNeeded`: a section lacks it, so it is checked beyond the usual number of pages too. */
  private hasRoom(isNeeded: boolean): boolean {
    const { mostPages, isQuick } = this.plan;
    if (isNeeded) return this.taken < (mostPages ?? Number.POSITIVE_INFINITY);
    return this.taken < Math.min(mostPages ?? (isQuick ? QUICK_PAGES : USUAL_PAGES), USUAL_PAGES);
  }

  private nextSteps(): Step[] {
    const all = this.known.shownSections.map((section) => this.surveys.workload.of(section));
    const isIncidental = ({ section }: SectionWork): number => Number(section.incidental === section.urls);
    const steps: Step[] = [];
    let room = this.requestsLeft;
    for (const isDue of [true, false]) {
      const open = [...all];
      while (open.length > 0 && steps.length < SAMPLE_BATCH && room >= COST_OF_STEP) {
        open.sort((a, b) => isIncidental(a) - isIncidental(b) || a.turns - b.turns);
        const work = open[0] as SectionWork;
        const step = isDue ? this.dueStep(work, room) : this.extraStep(work);
        // What a section's first pages show decides how its others are asked for.
        if (step === null || (isDue && work.taken <= 2) || 'work' in step) open.shift();
        if (step === null) continue;
        work.turns += 'work' in step ? step.crawlers.length : 1;
        room -= 'work' in step ? step.crawlers.length + 2 : COST_OF_STEP;
        steps.push(step);
      }
      if (steps.length > 0) break;
    }
    return steps;
  }

  /** Two pages of each section and one of each treatment, then a request as each crawler, then the menu. */
  private dueStep(work: SectionWork, room: number): Step | null {
    const page = this.choose(work);
    const wantsCrawlers = work.section.incidental < work.section.urls;
    // The first page is the yardstick, so it goes to the controls.
    const isSpreading = wantsCrawlers && work.taken > 0 && work.cache !== 'untried' && work.misses < MOST_MISSES;
    const mayFetch = ({ token }: AuditedCrawler): boolean =>
      page?.role !== 'private' && !page?.treatment.closedTo.includes(token);
    const crawler = (isSpreading && work.spread.find(mayFetch)) || null;
    const hasPage = page !== null && this.hasRoom(false);
    if (
      page !== null &&
      (work.taken < 2 || isNewSort(work, page) || this.plan.revisit.includes(page.url)) &&
      this.hasRoom(true)
    )
      return this.stepFor(page, crawler);
    const waiting = hasPage && crawler !== null ? work.direct : [...work.direct, ...work.spread];
    if (wantsCrawlers && work.anchor !== null && waiting.length > 0) {
      const most = Math.min(CRAWLERS_IN_STEP, room - 2);
      return { work, crawlers: this.surveys.workload.take(work, waiting, most) };
    }
    return hasPage && (crawler !== null || page.onFront === 'menu') ? this.stepFor(page, crawler) : null;
  }

  private extraStep(work: SectionWork): Step | null {
    const page = this.hasRoom(false) ? this.choose(work) : null;
    return page && this.stepFor(page, null);
  }

  private stepFor(page: KnownPage, crawler: AuditedCrawler | null): Step {
    const work = this.surveys.workload.of(page.section);
    this.known.take(page);
    this.taken++;
    work.taken++;
    if (crawler !== null) this.surveys.workload.take(work, [crawler], 1);
    for (const key of [sortOf(page), shapeOf(page)]) work.visits.set(key, (work.visits.get(key) ?? 0) + 1);
    return { page, section: page.section, crawler };
  }

  /** The page that is least like those that were checked. */
  private choose(work: SectionWork): KnownPage | null {
    const { section, visits, taken } = work;
    const scoreOf = (page: KnownPage): number[] => [
      Number(!this.plan.revisit.includes(page.url)),
      Number(page.role === 'private'),
      Number(taken === 0 && isIndexOf(page, section)),
      Number(!isNewSort(work, page)),
      Number(!isIndexOf(page, section)),
      Number(page.role === 'listing'),
      Number(page.onFront !== 'menu'),
      visits.get(shapeOf(page)) ?? 0,
      Number(page.foundBy !== 'sitemap'),
      page.rank,
    ];
    let best: { page: KnownPage; score: number[] } | null = null;
    for (const page of section.candidates) {
      // A look or two tells what a rule closes. The other pages behind it are left alone.
      if (page.isTaken || (page.treatment.isClosedToAll && (visits.get(sortOf(page)) ?? 0) >= 2)) continue;
      const score = scoreOf(page);
      const first = score.findIndex((value, index) => value !== best?.score[index]);
      if (best === null || (score[first] ?? 0) < (best.score[first] ?? 0)) best = { page, score };
    }
    if (best === null || this.traps.admits(best.page)) return best?.page ?? null;
    this.known.drop(best.page);
    return this.choose(work);
  }
}

const sortOf = ({ treatment, role }: KnownPage): string => `${treatment.key} ${role === 'content'}`;

const isNewSort = ({ visits }: { visits: Map<string, number> }, page: KnownPage): boolean =>
  page.role === 'content' && !visits.has(sortOf(page));

/** Pages in one folder with the same parameters mostly have one template. */
const shapeOf = ({ url }: KnownPage): string => url.replace(/=[^&]*/g, '').replace(/[^/?]*\/?(?=\?|$)/, '');
