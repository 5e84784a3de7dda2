import type { OriginResult, SitemapResult } from '../model/audit-report.ts';
import type { Control, RobotsState, ServerVerdict, SitemapEffect } from '../model/audit-verdicts.ts';
import { isKeptOut, type Outcome } from '../model/outcome.ts';
import type { Answer } from '../net/answer.ts';
import type { PageScan } from './page-scan.ts';
import type { Proposal } from './patch.ts';
import type { AuditedCrawler } from './plan.ts';
import type { Rulebook } from './rulebook.ts';
import { isSameSite } from './same-site.ts';

/** All that the requests of one audit brought back. The report follows from this and the plan alone. */
export interface Evidence {
  origin: string;
  auditedAt: string;
  own: RobotsSurvey;
  /** For the site, and for each origin that a page's redirects pass. */
  surveys: Map<string, RobotsSurvey>;
  /** What a browser gets, for each origin whose rules were needed. */
  published: Map<string, Copy>;
  pages: PageSurvey[];
  sitemaps: SitemapEvidence;
  otherOrigins: OtherOrigin[];
  /** A robots.txt that is served in the folder that the site's address names. */
  subfolderFile: Uint8Array | null;
  /** Made before the sitemaps are read, since their URLs are not kept. */
  proposal: Proposal;
  /** Requests fail at random, so no failure can be laid to a name. */
  isFlaky: boolean;
}

/** One address, asked for under many names. */
export interface Survey<Seen> {
  controls: Record<Control, Seen>;
  /** By token. Empty where asking was futile. */
  seen: Map<string, Seen>;
  /** The controls as they were asked again, in between the crawlers whose answers differed. */
  rechecks: { control: Control; seen: Seen }[];
}

/** An answer for robots.txt, with what it means. */
export interface Copy extends Omit<Answer, 'body'> {
  state: RobotsState;
  /** Null where the file is hidden. */
  rulebook: Rulebook | null;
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
  vendorInFront: string | null;
}

export interface PageSurvey extends Survey<PageSeen> {
  url: string;
  /** What a phone gets. Asked only where a crawler that poses as one is treated otherwise than the browser. */
  mobile: PageSeen | null;
}

export interface SitemapEvidence {
  results: SitemapResult[];
  /** Files that were not read. */
  skipped: number;
  /** How many URLs were judged, and how many of them the audited file governs. */
  judgedUrls: number;
  ownUrls: number;
  closed: { token: string; count: number; examples: string[] }[];
  patchEffects: SitemapEffect[];
}

export interface OtherOrigin extends Pick<OriginResult, 'origin' | 'foundBy'> {
  copy: Copy;
}

const LITTLE_TEXT = 100;

/** The file says what holds: it was served, or is known not to be there. */
export function isKnown(copy: Copy): copy is Copy & { rulebook: Rulebook & { content: Uint8Array } } {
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

/** Queries are left out, since they carry sessions and tracking. */
const placeOf = ({ url }: PageSeen): string => url.replace(/[?;].*/, '');

/** How a page that was served falls short of the browser's. */
export function shortfallOf(seen: PageSeen, browser: PageSeen): 'redirected' | 'empty' | null {
  if (seen.server !== 'served' || browser.server !== 'served') return null;
  if (placeOf(seen) !== placeOf(browser)) return 'redirected';
  const hasLessToRead = seen.size < LITTLE_TEXT || seen.textLength * 2 < browser.textLength;
  return seen.size * 4 < browser.size && seen.textLength < LITTLE_TEXT && hasLessToRead ? 'empty' : null;
}

/** Others' files are left out: trackers are closed to Googlebot on purpose, and so are the scripts that Cloudflare adds. */
export function ownAssets({ url, assets }: PageSeen): URL[] {
  const page = new URL(url);
  return assets
    .map((asset) => new URL(asset))
    .filter((asset) => isSameSite(asset, page) && !asset.pathname.startsWith('/cdn-cgi/'));
}
