import { ROBOTS_PATH } from '../core/matcher.ts';
import { MAJOR_SEARCH_ENGINES } from '../crawlers/roles.ts';
import type { LoggedAnswers } from '../logs/recent-answers.ts';
import type { EditResult, OriginResult, SitemapResult } from '../model/audit-report.ts';
import type { InventoryRow, PageUses, SectionSize, TextComparison } from '../model/audit-uses.ts';
import type { Control, RobotsState, ServerVerdict, SitemapEffect } from '../model/audit-verdicts.ts';
import type { Finding } from '../model/finding.ts';
import type { SitemapFlaw } from '../model/list.ts';
import type { LogSummary } from '../model/log-report.ts';
import { isKeptOut, isRateLimited, type Outcome } from '../model/outcome.ts';
import type { Platform } from '../model/platform.ts';
import type { Answer } from '../net/answer.ts';
import { shareFound } from '../page/fingerprint.ts';
import type { LicenseScope, Reservation } from '../page/rights.ts';
import type { Asset, PageScan } from '../page/scan.ts';
import type { Role } from './addresses.ts';
import { withoutSession } from './addresses.ts';
import type { AuditedCrawler, Plan } from './plan.ts';
import { rulebookOf } from './rulebook.ts';
import { isSameSite } from './same-site.ts';

/** All that one audit learnt, as plain JSON. The report follows from this alone. */
export interface Evidence {
  plan: Plan;
  /** Where the site lives: the plan's origin, unless its pages redirect to another. */
  home: string;
  auditedAt: string;
  /** The robots.txt that is audited, and its origin: `home`, unless the plan's origin redirects to the file there. */
  own: RobotsSurvey;
  ownOrigin: string;
  /** For each other origin that a page's redirects pass. */
  passed: Record<string, RobotsSurvey>;
  /** What a browser gets, for each origin whose rules were needed. */
  published: Record<string, Copy>;
  /** The pages that the plan names, and then one of each kind that was met in each section. */
  pages: PageSurvey[];
  checked: CheckedPage[];
  sections: SectionEvidence[];
  /** Addresses such as a login's, which the rules close and the audit left alone. */
  closedOnPurpose: { examples: string[]; listed: string[] };
  /** Why pages with scripts were not rendered. Null where a browser was at hand. */
  unrendered: 'off' | 'no-browser' | 'no-start' | null;
  sitemaps: SitemapEvidence;
  otherOrigins: OtherOrigin[];
  /** Pages that others name as their canonical, as a browser gets them. */
  canonicals: Record<string, PageSeen>;
  licenses: FetchedLicense[];
  reservations: Reservation[];
  /** A robots.txt that is served in the folder that the site's address names. */
  subfolderFile: string | null;
  /** Made before the sitemaps are read, since their URLs are not kept. */
  proposal: Proposal;
  logs: { summary: LogSummary; answers: LoggedAnswers } | null;
  /** Requests fail at random, so the audit does not blame a crawler's User-Agent for a failure. */
  isFlaky: boolean;
  isOutOfTime: boolean;
}

export interface FetchedLicense {
  url: string;
  outcome: Outcome;
  scopes: LicenseScope[] | null;
}

/** One address, asked for under many names. */
export interface Survey<Seen> {
  controls: Record<Control, Seen>;
  /** By token. Empty where asking was futile, and a sampled page has only some names. */
  seen: Record<string, Seen>;
  /** The controls as they were asked again, in between the crawlers whose answers differed. */
  rechecks: { control: Control; seen: Seen }[];
}

/** An answer for robots.txt, with what it means. */
export interface Copy extends Omit<Answer, 'body'> {
  state: RobotsState;
  /** As `toContent` gives it. Null where the file is hidden or unreachable. */
  content: string | null;
}

export interface RobotsSurvey extends Survey<Copy> {
  /** What a browser gets. */
  published: Copy;
}

/** An answer for a page, without its body. */
export interface PageSeen extends Outcome, PageScan {
  server: ServerVerdict;
  /** Every address that was asked for, the last one too. */
  hops: string[];
  url: string;
  size: number;
  /** It is no HTML and no text, such as a PDF, so its words are not counted. */
  isDocument: boolean;
  /** Its text begins after the bytes that Googlebot reads. */
  isLate: boolean;
  /** It is noise, or a page's source that is not sent as HTML. */
  isUnreadable: boolean;
  isCached: boolean;
  /** It was asked for at an address that no cache has. */
  isPastCache: boolean;
  vendorInFront: string | null;
  platform: Platform | null;
}

export interface PageSurvey extends Survey<PageSeen> {
  url: string;
  chosenBy: PageUses['chosenBy'];
  /** What a client that keeps cookies gets. Asked only where the browser's redirects never end. */
  withCookies: PageSeen | null;
  /** What a phone gets. Asked only where a crawler that poses as one is treated otherwise than the browser. */
  mobile: PageSeen | null;
  /** Whose main text it has, as a browser gets it: that of an address that does not exist, the front page, a neighbour, or where other pages redirect too. */
  sameAs: 'missing' | 'front' | 'neighbour' | 'destination' | null;
  role: Role;
  /** The front page's menu links to it. */
  isInMenu: boolean;
  /** Everyone was refused here, and a browser was still served the front page afterwards. */
  isLocked: boolean;
  rendered: Rendered | null;
}

/** A page after its scripts have run. */
export interface Rendered {
  visitor: PageScan;
  /** Where it ended up. */
  url: string;
  /** False where the audit's own limits may have cost text. */
  isComplete: boolean;
  /** Without what the front page has too: the words in its HTML, and those that scripts add. */
  ownWords: number;
  addedWords: number;
  /** As search engines get it: under their own name, and without the files that their rules close. */
  restricted: { agents: string[]; closed: string[]; scan: PageScan }[];
  text: TextComparison;
}

/** A page that was asked for. `page` is the index of the survey that stands for it. */
export interface CheckedPage extends Omit<InventoryRow, 'signals' | 'counts' | 'answers'> {
  /** Null where they are those of that survey. */
  signals: string[] | null;
  page: number;
}

export interface SectionEvidence extends SectionSize {
  /** How many of its pages the sitemaps list. */
  listed: number;
  /** For each crawler: the listed pages that are closed to it, but not on purpose. */
  lost: Record<string, number>;
  /** For each crawler: the pages that are closed to it, and open to Googlebot. */
  singledOut: Record<string, number>;
  /** How many of its addresses need no look: listings, pages such as a login, files, and those of other hosts. */
  incidental: number;
  /** How many of the others were not asked for. */
  unchecked: number;
  /** The front page links to it, and not only in its footer. */
  isProminent: boolean;
  /** The crawlers that it was meant to be asked for as, and was not. */
  unasked: string[];
}

export interface SitemapEvidence {
  results: SitemapResult[];
  /** Files that were not read. */
  skipped: number;
  /** How many URLs the audited file governs. */
  ownUrls: number;
  /** Examples of the URLs that are closed to each major search engine. */
  closedExamples: Record<string, string[]>;
  patchEffects: SitemapEffect[];
  /** The first flaw of each sitemap that has any, and how many it has. */
  flaws: { url: string; first: SitemapFlaw; count: number }[];
  /** Sitemaps and listed pages on a host that the public does not visit. */
  notPublic: { count: number; example: string } | null;
  /** The major search engines that are refused the first sitemap, and served the first page. */
  refused: { url: string; agents: string[] } | null;
  /** Listed pages on another site. */
  elsewhere: { count: number; example: string } | null;
}

export interface OtherOrigin extends Pick<OriginResult, 'origin' | 'foundBy'> {
  copy: Copy;
}

export interface Proposal {
  /** The file's lint, and what could not be done. */
  findings: Finding[];
  patch: {
    diff: string;
    ownText: string;
    /** With any managed block in front, as crawlers would get it. */
    servedText: string;
    edit: Omit<EditResult, 'sitemapUrls' | 'sitemapEffects'>;
  } | null;
}

const [TEXT_TO_COMPARE, LITTLE_TEXT] = [40, 100];

/** The answer to one name. A user may give a name such as "constructor", which every object has. */
export function seenBy<Seen>({ seen }: Survey<Seen>, token: string): Seen | undefined {
  return Object.hasOwn(seen, token) ? seen[token] : undefined;
}

export function surveyOf({ ownOrigin, own, passed }: Evidence, origin: string): RobotsSurvey | undefined {
  return origin === ownOrigin ? own : passed[origin];
}

/** What a browser gets for an origin's robots.txt, if it was asked for. */
export function publishedAt(evidence: Evidence, origin: string): Copy | undefined {
  return evidence.published[origin] ?? surveyOf(evidence, origin)?.published;
}

/** Whether a file that could be read closes a URL. */
export function isClosedTo(evidence: Evidence, url: string, token: string): boolean {
  const copy = publishedAt(evidence, originOf(url));
  return copy !== undefined && isKnown(copy) && !rulebookOf(copy).robots.isAllowed(url, token);
}

/** The file says what holds: it was served, or is known not to be there. */
export function isKnown(copy: Copy): copy is Copy & { content: string } {
  return copy.state !== 'hidden' && copy.state !== 'unreachable';
}

export const isAbsent = ({ status, failure }: Copy): boolean => failure === null && (status === 404 || status === 410);

/** The server answered with a file, or with the plain word that there is none. */
export const isAnswered = (copy: Copy): boolean => !isKeptOut(copy) && copy.state !== 'unreachable';

export const posesAsPhone = ({ userAgent }: AuditedCrawler): boolean => /\bMobile\b/.test(userAgent ?? '');

/** The addresses that were really requested. */
export function hopsOf({ hops, failure }: PageSeen): string[] {
  return failure === 'private-address' && hops.length > 1 ? hops.slice(0, -1) : hops;
}

/** How a page that was served falls short of the browser's. */
export function shortfallOf(seen: PageSeen, browser: PageSeen): 'redirected' | 'empty-page' | null {
  if (seen.server !== 'served' || browser.server !== 'served') return null;
  if (withoutSession(seen.url) !== withoutSession(browser.url)) return 'redirected';
  if (seen.isDocument || browser.isDocument)
    return seen.size < LITTLE_TEXT && browser.size > 4 * seen.size ? 'empty-page' : null;
  if (seen.isBlank && !seen.hasScripts && !browser.isBlank) return 'empty-page';
  // A teaser, a consent wall or a decoy. The same text in another form, such as Markdown, has the same words.
  const isOther = shareFound(browser, seen) < 0.2 && shareFound(seen, browser) < 0.3;
  return browser.prose >= TEXT_TO_COMPARE && (seen.prose * 4 < browser.prose || isOther) ? 'empty-page' : null;
}

export const writtenSignals = ({ signals }: PageScan): string[] => signals.map(({ written }) => written.signal);

export const saysNoindex = ({ signals }: PageScan): boolean =>
  signals.some(({ name, scope }) => name === 'noindex' && scope === null);

/** The files whose rules matter. Trackers on others' hosts are closed on purpose, and so is what Cloudflare adds. */
export function checkedAssets({ url, assets }: PageSeen): Asset[] {
  const page = new URL(url);
  return assets.filter((asset) => {
    const file = new URL(asset.url);
    if (file.pathname.startsWith('/cdn-cgi/')) return false;
    return isSameSite(file, page) || asset.kind === 'preview' || asset.kind === 'icon';
  });
}

export const isSampled = ({ chosenBy }: Pick<PageUses, 'chosenBy'>): boolean =>
  chosenBy !== 'home' && chosenBy !== 'option';

/** The front page of its origin, whoever chose it. */
export const isFrontPage = ({ url, chosenBy }: { url: string; chosenBy?: string }): boolean =>
  chosenBy === 'home' || url === `${originOf(url)}/`;

export const isEndless = ({ failure }: Outcome): boolean =>
  failure === 'redirect-loop' || failure === 'too-many-redirects';

export const originOf = (url: string): string => new URL(url).origin;

const FUTILE: readonly Outcome['failure'][] = [
  'no-such-host',
  'connection-refused',
  'tls',
  'timeout',
  'slow-body',
  'network',
  'private-address',
  'proxy',
  'out-of-time',
];

/** Asking again would only cost time, or be rude. */
export function isFutile(outcome: Outcome): boolean {
  return (
    FUTILE.includes(outcome.failure) || isRateLimited(outcome) || (outcome.status === 503 && outcome.wall === null)
  );
}

/** A redirect for all paths, such as to a language's folder, has taken /robots.txt along to where there is no file. */
export const isSwallowed = (copy: Copy): boolean => isAbsent(copy) && new URL(copy.url).pathname !== ROBOTS_PATH;

/** Closed to crawlers at large and to the major search engines, as a cart or an account page is. */
export function isClosedToAll(url: string, copy: Pick<Copy, 'state' | 'content'> | undefined): boolean {
  return (
    copy?.state !== 'unreachable' &&
    ['*', ...MAJOR_SEARCH_ENGINES].every((token) => rulebookOf(copy)?.robots.isAllowed(url, token) === false)
  );
}

/** A second file that the browser got. Where there is one, a crawler's other file is not blamed on its name. */
export function otherBrowserCopy({ published, rechecks }: RobotsSurvey): Copy | null {
  const again = rechecks.filter(({ control }) => control === 'browser').map(({ seen }) => seen);
  return (
    again.find(({ state, content }) => state === 'ok' && published.state === 'ok' && content !== published.content) ??
    null
  );
}

/** The owner's own policy, file or presets close it to everyone. */
export const isMeantClosed = ({ meant }: Plan, url: string): boolean =>
  meant !== null && isClosedToAll(url, { state: 'ok', content: meant });
