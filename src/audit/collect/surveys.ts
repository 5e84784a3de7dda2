import pLimit from 'p-limit';
import { isKeptOut } from '../../model/outcome.ts';
import { BROWSER, UNKNOWN_BOT } from '../../model/user-agents.ts';
import {
  type CheckedPage,
  isFutile,
  originOf,
  type PageSeen,
  type PageSurvey,
  saysNoindex,
  seenBy,
  writtenSignals,
} from '../evidence.ts';
import type { AuditedCrawler, Plan } from '../plan.ts';
import { askPastCache, isCanary, merge, refusalsPastCache } from './cache.ts';
import { type Kinds, PLAIN } from './kinds.ts';
import { isIndexOf, type KnownPage } from './known-pages.ts';
import { differs, type PageAsker } from './pages.ts';
import { type SectionWork, Workload } from './section-work.ts';
import { crawlersToAsk } from './speakers.ts';

/** Beyond this many, a page is judged as one of its kind in another section. */
const MOST_SURVEYS = 200;
/** So many failures in a row, and it is the audit that the server has had enough of. */
const MOST_FAILURES = 30;

/** Surveys one page of each kind in each section, and keeps a row for every page that was checked. */
export class Surveys {
  readonly pages: PageSurvey[] = [];
  readonly rows: { row: CheckedPage; known: KnownPage }[] = [];
  /** What the links and sitemaps are reached from. */
  readonly from: URL;
  readonly servesOwnName: boolean;
  readonly workload: Workload;
  private readonly asker: PageAsker;
  private readonly plan: Plan;
  private readonly kinds: Kinds;
  private readonly crawlers: AuditedCrawler[];
  /** How each crawler has been seen to fare otherwise than a browser, after a second look. */
  private readonly apart = new Map<string, PageSeen['server']>();
  private readonly byKind = new Map<string, Promise<PageSurvey>>();
  /** A difference is looked into alone, so that the audit's own load does not cause it. */
  private readonly alone = pLimit(1);
  private failuresInARow = 0;

  /** `hasCache`: one was found in front of the site that does not show itself. */
  constructor(asker: PageAsker, plan: Plan, front: PageSurvey, kinds: Kinds, hasCache: boolean) {
    const { browser, 'unknown-bot': bot } = front.controls;
    this.asker = asker;
    this.plan = plan;
    this.kinds = kinds;
    this.from = new URL(browser.url);
    this.crawlers = crawlersToAsk(plan, front);
    this.workload = new Workload(this.crawlers, this.apart, plan.isQuick, hasCache);
    this.servesOwnName = !this.isApart(bot, browser, '/');
    this.noteApart(front, '/');
  }

  get isShutOut(): boolean {
    return this.failuresInARow >= MOST_FAILURES;
  }

  /** The failures may only be those of a locked section, which the front page tells. */
  async checkWelcome(): Promise<void> {
    if (this.isShutOut && (await this.asker.ask(this.from, this.from, { retry: true })).server === 'served')
      this.failuresInARow = 0;
  }

  /** Takes in a page that was asked for once: as a crawler, or with the User-Agent of a control. */
  async add(page: KnownPage, asker: AuditedCrawler | string, seen: PageSeen): Promise<void> {
    const work = this.workload.of(page.section);
    this.failuresInARow = isFutile(seen) || isKeptOut(seen) ? this.failuresInARow + 1 : 0;
    if (seen.server === 'not-probed') {
      if (!page.isIncidental) page.section.unchecked++;
      return;
    }
    const row = rowOf(page, seen, 0);
    this.rows.push({ row, known: page });
    const survey = await this.surveyFor(page, asker, seen);
    row.page = this.pages.indexOf(survey);
    if (survey.url === page.url) Object.assign(row, rowOf(page, survey.controls.browser, row.page));
    else if (writtenSignals(seen).join() !== writtenSignals(survey.controls.browser).join())
      // A copy, which holds on to no part of the page.
      row.signals = structuredClone(writtenSignals(seen));
    if (work.cache === 'none' && [seen, ...Object.values(survey.controls)].some(({ isCached }) => isCached))
      work.cache = 'untried';
    if (typeof asker === 'string') return;
    const isProof =
      seen.server === 'served' &&
      (!seen.isCached || work.cache === 'opaque') &&
      originOf(seen.url) === this.from.origin;
    // A page that is much shorter than its neighbour may be a teaser, which only a browser's copy can tell.
    const isWhole = seen.prose * 4 >= (work.anchor?.survey.controls.browser.prose ?? 0);
    const isTelling =
      isWhole && (this.kinds.kindOf(seen, page.section.path) === PLAIN || survey === work.anchor?.survey);
    if (this.apart.has(asker.token) && seenBy(survey, asker.token) !== undefined) this.workload.settle(work, [asker]);
    else if (isProof && isTelling) this.workload.settle(work, [asker]);
    else {
      work.misses++;
      if (work.section.unasked.includes(asker.token) && !work.spread.includes(asker)) work.spread.unshift(asker);
    }
  }

  /** Asks as these crawlers for a page that a browser has been served. */
  async askAtAnchor(work: SectionWork, wanted: readonly AuditedCrawler[]): Promise<void> {
    if (work.anchor === null) return;
    const { page, survey } = work.anchor;
    const { browser, 'unknown-bot': bot } = survey.controls;
    const crawlers = wanted.filter(({ token }) => !page.treatment.closedTo.includes(token));
    const known = new Map([
      [BROWSER, browser],
      [UNKNOWN_BOT, bot],
    ]);
    if (crawlers.length > 0) {
      const mayPass = work.cache === 'untried' || work.cache === 'passable';
      const fresh = mayPass ? await askPastCache(this.asker, survey, crawlers, this.isExpected) : null;
      if (mayPass) work.cache = fresh === null ? 'opaque' : 'passable';
      const plain = fresh === null ? await this.surveyPage(page, crawlers, known) : null;
      merge(survey, fresh ?? (plain as PageSurvey));
      const behind =
        mayPass && fresh === null ? await refusalsPastCache(this.asker, survey, crawlers.filter(isCanary)) : null;
      if (behind !== null) merge(survey, behind);
      survey.mobile ??= plain?.mobile ?? null;
    }
    this.noteApart(survey, page.section.path);
    this.workload.settle(
      work,
      wanted.filter(({ token }) => seenBy(survey, token)?.server !== 'not-probed'),
    );
  }

  /** The survey that stands for a page: one of the same kind, or else its own. */
  private async surveyFor(page: KnownPage, asker: AuditedCrawler | string, seen: PageSeen): Promise<PageSurvey> {
    const { path } = page.section;
    const kind = this.kinds.kindOf(seen, path);
    const name = typeof asker === 'string' ? asker : asker.token;
    const key = this.keyOf(page, seen, kind);
    const first = (of: string): Promise<PageSurvey> => {
      const made = this.surveyFirst(page, asker, seen);
      this.byKind.set(of, made);
      return made;
    };
    const earlier = this.byKind.get(key);
    if (earlier === undefined) return first(key);
    // A page that had a problem is surveyed itself, so that the report shows how it fares now.
    if (this.plan.revisit.includes(page.url)) return this.surveyFirst(page, asker, seen);
    const survey = await earlier;
    const own = name === UNKNOWN_BOT ? survey.controls['unknown-bot'] : seenBy(survey, name);
    const isAlike = [survey.controls.browser, own ?? []]
      .flat()
      .some((other) => this.kinds.kindOf(other, path) === kind);
    // Otherwise it was the name that asked there, and not the page, that made the kind.
    return isAlike ? survey : (this.byKind.get(key + name) ?? first(key + name));
  }

  /** Equal for the pages that one survey stands for. It gets coarser as surveys mount up, so that their number is bounded. */
  private keyOf(page: KnownPage, seen: PageSeen, kind: string): string {
    const { section, role, treatment } = page;
    const { size } = this.byKind;
    if (this.plan.render === 'all' && seen.hasScripts && size < MOST_SURVEYS) return page.url;
    // Whether a fault counts depends on what the page is for, and on how the site offers it.
    const standing =
      kind === PLAIN && !treatment.isClosedToAll
        ? role === 'private'
        : [role, page.foundBy, page.onFront === 'menu', seen.isListing, seen.isSparse];
    const usual = JSON.stringify([kind, treatment.key, standing]);
    // An inner page stands for a listing that fares alike, but not the other way round.
    const anywhere = isListing(page, seen) && !this.byKind.has(section.path + usual) ? `${usual} listing` : usual;
    const { turns, anchor } = this.workload.of(section);
    const needsAnchor = turns > 0 && anchor === null && size < 2 * MOST_SURVEYS;
    if (size < MOST_SURVEYS || needsAnchor || this.byKind.has(section.path + anywhere)) return section.path + anywhere;
    return size < 2 * MOST_SURVEYS || this.byKind.has(anywhere)
      ? anywhere
      : JSON.stringify([seen.server, saysNoindex(seen), role]);
  }

  private async surveyFirst(page: KnownPage, asker: AuditedCrawler | string, seen: PageSeen): Promise<PageSurvey> {
    const work = this.workload.of(page.section);
    const { path } = page.section;
    const browser = asker === BROWSER ? seen : await this.asker.ask(new URL(page.url), this.from, { retry: true });
    const known = new Map([
      [typeof asker === 'string' ? asker : (asker.userAgent ?? ''), seen],
      [BROWSER, browser],
    ]);
    // The rules ask crawlers to stay out, so the browser's look is all that such a page gets.
    if (page.treatment.isClosedToAll) known.set(UNKNOWN_BOT, browser);
    const isSuspect = typeof asker !== 'string' && browser.server === 'served' && this.isApart(seen, browser, path);
    const open = this.crawlers.filter(({ token }) => !page.treatment.closedTo.includes(token));
    const survey = isSuspect
      ? await this.alone(() => this.surveyPage(page, this.apart.has(asker.token) ? [asker] : open, known))
      : await this.surveyPage(page, typeof asker === 'string' ? [] : [asker], known);
    survey.sameAs = this.kinds.sameAs(survey.controls.browser, path);
    survey.role = page.role;
    survey.isInMenu = page.onFront === 'menu';
    this.pages.push(survey);
    this.noteApart(survey, path);
    if (isSuspect) {
      const asked = open.filter(({ token }) => ![undefined, true].includes(seenBy(survey, token)?.isCached));
      this.workload.settle(
        work,
        asked.filter(({ token }) => seenBy(survey, token)?.server !== 'not-probed'),
      );
    }
    this.offerAnchor(work, page, survey);
    // A section that is too small to get turns of its own is shown with the rest.
    const rest = work.turns === 0 ? this.workload.rest : undefined;
    if (rest?.anchor === null) this.offerAnchor(rest, page, survey);
    return survey;
  }

  private offerAnchor(work: SectionWork, page: KnownPage, survey: PageSurvey): void {
    const { browser } = survey.controls;
    if (browser.server !== 'served' || originOf(browser.url) !== this.from.origin || page.role === 'private') return;
    const isPlain = this.kinds.kindOf(browser, page.section.path) === PLAIN;
    const score =
      page.treatment.closedTo.length +
      (isListing(page, browser) ? 50 : 0) +
      (isPlain ? 0 : 100) +
      (page.treatment.isClosedToAll ? 1000 : 0);
    if (score < (work.anchor?.score ?? Number.POSITIVE_INFINITY)) work.anchor = { page, survey, score };
  }

  private surveyPage(
    page: KnownPage,
    crawlers: readonly AuditedCrawler[],
    known: Map<string, PageSeen>,
  ): Promise<PageSurvey> {
    const crawlersFor = ({ server }: PageSeen): readonly AuditedCrawler[] => (server === 'served' ? crawlers : []);
    const { isExpected, from } = this;
    return this.asker.surveyPage({
      url: new URL(page.url),
      from,
      chosenBy: page.foundBy,
      crawlersFor,
      isExpected,
      known,
    });
  }

  private readonly isExpected = (token: string, { server }: PageSeen): boolean =>
    server !== 'served' && this.apart.get(token) === server;

  private isApart(seen: PageSeen, browser: PageSeen, section: string): boolean {
    return differs(seen, browser) || this.kinds.kindOf(seen, section) !== this.kinds.kindOf(browser, section);
  }

  private noteApart({ seen, controls, rechecks }: PageSurvey, section: string): void {
    if (rechecks.some((again) => again.control === 'browser' && differs(again.seen, controls.browser))) return;
    for (const [token, one] of Object.entries(seen))
      if (one.server !== 'not-probed' && this.isApart(one, controls.browser, section))
        this.apart.set(token, one.server);
  }
}

const isListing = (page: KnownPage, seen: PageSeen): boolean =>
  seen.isListing || page.role === 'listing' || isIndexOf(page, page.section);

/** Its section is settled only when all pages are known. */
export function rowOf({ url, foundBy }: Pick<KnownPage, 'url' | 'foundBy'>, seen: PageSeen, page: number): CheckedPage {
  const { status, words } = seen;
  // The same string, and not an equal one, takes no more memory.
  const canonical = seen.canonical === url ? url : seen.canonical;
  return {
    url,
    section: '/',
    foundBy,
    status,
    redirectedTo: seen.hops.length > 1 ? seen.url : null,
    canonical,
    signals: null,
    words,
    page,
  };
}
