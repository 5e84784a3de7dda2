import { auditFinding } from '../../messages/en/audit/index.ts';
import { RENDERING, type SiteReport, type StoredFinding } from '../../model/audit-report.ts';
import type { ReasonCode } from '../../model/audit-uses.ts';
import type { AboutPage } from '../../model/audit-verdicts.ts';
import type { Finding, FindingCode } from '../../model/finding.ts';
import { withoutSession } from '../addresses.ts';
import { checkFor } from '../checks/run.ts';
import { isSampled } from '../evidence.ts';
import { isClosed } from './answers.ts';
import { findingId, partsOf, placesIn, problemId } from './identity.ts';
import { type BaselineSite, knownFindings, lastRulesOf, rulesText } from './stored-report.ts';

const MOST_CARRIED = 200;
const MOST_REVISITED = 10;
/** A count drifts as a site grows, so it is worse only once it has more than doubled, and its share of the whole too. */
export const TOLERATED_GROWTH = 2;
/** Behind these, the audit cannot see what else is wrong with a page. */
const COVERING: readonly ReasonCode[] = [
  'disallowed',
  'page-locked',
  'page-fails',
  'no-own-content',
  'signal-refuses',
  'not-rendered',
];

interface ProblemChanges {
  arisen: Finding[];
  unchanged: Finding[];
  resolved: string[];
  /** Known problems that this audit did not look at. */
  unseen: StoredFinding[];
  /** It met a known problem that the earlier audit did not look at. */
  isBackInSight: boolean;
}

const matters = ({ code, severity }: StoredFinding): boolean =>
  severity !== 'info' || checkFor(code)?.warnsWhenNew === true;

/** The sampled pages of an earlier report's problems, for the next audit to check again: only that can show them mended. */
export function pagesToRevisit(earlier: BaselineSite): string[] {
  const ofPages = knownFindings(earlier).filter(
    (old) => matters(old) && ['page', 'probe'].includes(checkFor(old.code)?.subject ?? ''),
  );
  const urls = ofPages.flatMap(partsOf).flatMap(({ args }) => (args as Partial<AboutPage>).url ?? []);
  return [...new Set(urls)].slice(0, MOST_REVISITED);
}

export function problemChanges(earlier: BaselineSite, report: SiteReport): ProblemChanges {
  const placeOf = placesIn(earlier, report);
  const idOf = (part: StoredFinding): string => problemId(part, placeOf);
  const known = knownFindings(earlier).flatMap(partsOf);
  const parts = report.findings.flatMap(partsOf);
  const [present, onSamePage] = [new Set(parts.map(idOf)), new Set(parts.map(findingId))];
  const carried = (earlier.carriedFindings ?? []).flatMap(partsOf);
  // A problem on a page that has since left the site does not excuse the same on another.
  const left = new Set(isClosed(earlier) ? [] : carried.map(findingId).filter((id) => !onSamePage.has(id)));
  const told = known.filter((old) => !left.has(findingId(old)));
  const news = report.findings.filter((found) => isNews(found, report, earlier, told, idOf));
  const absent = known.filter((old) => checkFor(old.code)?.tracked && !present.has(idOf(old)));
  const hasLostBrowser = earlier.checks.includes(RENDERING) && !report.checks.includes(RENDERING);
  const gone = absent.filter(
    (old) => wasLookedFor(old, report) && !(hasLostBrowser && checkFor(old.code)?.subject === 'page'),
  );
  const resolved = gone
    .filter((old) => checkFor(old.code)?.tracked === 'problem' && matters(old))
    .map(({ code }) => code);
  const toldIds = new Set(told.map(idOf));
  return {
    arisen: news
      .map((found) => ledByNewPage(found, toldIds, idOf))
      .map((found) => (found.severity === 'info' && matters(found) ? { ...found, severity: 'warning' } : found)),
    unchanged: report.findings.filter((found) => !news.includes(found)),
    resolved: [...new Set(resolved)].filter(
      (code) => !report.findings.some((found) => found.code === code && matters(found)),
    ),
    unseen: absent.filter((old) => !gone.includes(old)).slice(0, MOST_CARRIED),
    isBackInSight: carried.some((old) => onSamePage.has(findingId(old))),
  };
}

/** A finding about several pages names its first, which may be the one that was known. */
function ledByNewPage(found: Finding, ids: ReadonlySet<string>, idOf: (part: StoredFinding) => string): Finding {
  const { url, otherUrls = [] } = found.args as Partial<AboutPage>;
  const fresh = (partsOf(found).find((part) => !ids.has(idOf(part)))?.args as Partial<AboutPage> | undefined)?.url;
  if (url === undefined || fresh === undefined || fresh === url) return found;
  const args = { ...found.args, url: fresh, otherUrls: otherUrls.map((other) => (other === fresh ? url : other)) };
  return { ...found, ...auditFinding(found.code as never, found.severity, found.line, args as never) };
}

function isNews(
  found: Finding,
  report: SiteReport,
  earlier: BaselineSite,
  known: readonly StoredFinding[],
  idOf: (part: StoredFinding) => string,
): boolean {
  const { code } = found;
  if (code === 'not-compared') return true;
  const tracked = checkFor(code)?.tracked;
  if (tracked !== undefined && !earlier.checks.includes(code)) return false;
  // With no old rules to compare, the file's own warnings must tell what it now does.
  const isTracked = tracked === 'problem' || lastRulesOf(earlier) === null;
  if (!(tracked === 'cause' || (isTracked && matters(found)))) return false;
  // What was only a note is news when it comes to matter.
  const sameCode = known.filter((old) => old.code === code && (tracked === 'cause' || matters(old)));
  // Earlier releases did not say which crawlers a preset is missing for.
  if (sameCode.some(({ args = {} }) => 'agents' in found.args && !('agents' in args))) return false;
  const byId = new Map(sameCode.map((old) => [idOf(old), old]));
  return partsOf(found).some((part) => {
    const old = byId.get(idOf(part));
    return old === undefined ? couldHaveShown(earlier, part, report, byId.size > 0) : hasGrown(old, part);
  });
}

function hasGrown({ args: old = {} }: StoredFinding, { args: now = {} }: StoredFinding): boolean {
  const [before, after] = [old, now] as { count?: number; total?: number }[];
  if (!before?.count || !before.total || !after?.count || !after.total) return false;
  const isLargerShare = after.count / after.total > (TOLERATED_GROWTH * before.count) / before.total;
  return after.count > TOLERATED_GROWTH * before.count + 2 && isLargerShare;
}

/** What the baseline did not measure is no change. */
function couldHaveShown(
  earlier: BaselineSite,
  { code, severity, args = {} }: StoredFinding,
  report: SiteReport,
  isKnownElsewhere: boolean,
): boolean {
  // A small fault that shows when a site opens may have been there all along. Its answers tell if it is worse off.
  if (isClosed(earlier) && !isClosed(report) && severity !== 'error' && checkFor(code)?.subject === 'page')
    return false;
  const { url, agents: [token] = [] }: Partial<AboutPage> = args;
  const page = report.pages[pageIndex(report, url)];
  const [old, now] = [earlier, report].map(({ crawlers }) =>
    crawlers.find((crawler) => crawler.token === token)?.pages.find((one) => one.url === page?.url),
  );
  if (page !== undefined && isSampled(page)) {
    const wasSeen = earlier.pages.some((one) => one.url === page.url) && old?.server !== 'not-probed';
    return (
      earlier.checks.includes('sampled-pages') && (wasSeen || (!isKnownElsewhere && earlier.checks.includes('content')))
    );
  }
  const isSameRefusal = old !== undefined && old.status === now?.status && now.server !== 'served';
  return earlier.checks.includes('denial-pages') || checkFor(code)?.subject !== 'probe' || !isSameRefusal;
}

/** Where the audit did not look, nothing can be called resolved. */
function wasLookedFor({ code, args = {} }: StoredFinding, report: SiteReport): boolean {
  const { url, origin, agents: [token] = [] }: Partial<AboutPage & { origin: string }> = args;
  const index = pageIndex(report, url);
  const isServed = (at: number): boolean => report.controls[0]?.pages[at]?.server === 'served';
  const sawFile = rulesText(report.robots) !== null;
  const has = (wanted: FindingCode): boolean => report.findings.some((found) => found.code === wanted);
  const server = report.crawlers.find((crawler) => crawler.token === token)?.pages[index]?.server;
  const page = report.pages[index];
  const covering = page?.operators[0]?.index?.reasons.filter((one) => COVERING.includes(one.code)) ?? [];
  const isInView = page?.counts === true && covering.length === 0;
  const seen = {
    request: true,
    site: isServed(0),
    file: sawFile || (report.isMeantClosed && isClosed(report)),
    'wanted-file': report.against === 'same' || report.against === 'different',
    'sitemap-files': sawFile && !has('sitemaps-partly-read'),
    'sitemap-urls':
      sawFile &&
      !isClosed(report) &&
      (report.sitemaps.length > 0 || !code.startsWith('sitemap')) &&
      !has('sitemaps-partly-read') &&
      !has('sitemap-unreachable'),
    origin: sawFile && report.origins.some((other) => other.origin === origin && other.stance !== 'unknown'),
    page: sawFile && isServed(index) && isInView,
    probe: isServed(index) && !isClosed(report) && server !== undefined && server !== 'not-probed',
  };
  return seen[checkFor(code)?.subject ?? 'file'];
}

/** A finding names a page by the address that was asked for, or by where that led. */
function pageIndex({ controls }: SiteReport, url: string | undefined): number {
  const pages = controls[0]?.pages ?? [];
  const exact = pages.findIndex((page) => page.url === url || page.redirectedTo === url);
  if (exact >= 0 || url === undefined) return exact;
  return pages.findIndex(
    ({ redirectedTo }) => redirectedTo !== null && withoutSession(redirectedTo) === withoutSession(url),
  );
}
