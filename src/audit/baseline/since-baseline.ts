import { auditFinding } from '../../messages/en/audit/index.ts';
import type { SiteReport, StoredFinding } from '../../model/audit-report.ts';
import type { AboutPage } from '../../model/audit-verdicts.ts';
import { type Finding, type FindingCode, gravestFirst } from '../../model/finding.ts';
import { isSampled } from '../evidence.ts';
import type { BaselineSite } from './baseline-file.ts';
import { fileChanges, isFirstRelease, knownFindings, lastRulesOf, OUTAGES, pageChanges, rulesText } from './changes.ts';
import { findingId, partsOf } from './identity.ts';

const MOST_CARRIED = 200;

/** What an audit must have seen to say that a finding is gone. */
type Subject = 'site' | 'file' | 'wanted-file' | 'sitemaps' | 'origin' | 'page' | 'probe';

/** Findings that show behaviour which neither the rules nor the table of crawlers does. */
const BEHAVIOUR: Partial<Record<string, Subject>> = {
  'site-down': 'site',
  'site-in-maintenance': 'site',
  'site-not-found': 'site',
  'served-differs-from-file': 'wanted-file',
  'expectation-broken': 'wanted-file',
  'stance-not-applied': 'file',
  'stance-not-met': 'file',
  'robots-differs-by-crawler': 'file',
  'robots-varies': 'file',
  'license-unreadable': 'sitemaps',
  'crawler-redirected': 'probe',
  'crawler-gets-empty-page': 'probe',
  'crawler-rate-limited': 'probe',
  'redirect-needs-cookies': 'page',
  'noindex-behind-disallow': 'page',
  'page-noindex': 'page',
  'page-nosnippet': 'page',
  'page-restricts-use': 'page',
  'page-needs-scripts': 'page',
  'page-assets-blocked': 'page',
  'page-image-blocked': 'page',
  'canonical-not-public': 'page',
  'canonical-closed': 'page',
  'sitemap-unreachable': 'sitemaps',
  'sitemap-malformed': 'sitemaps',
  'sitemap-urls-not-public': 'sitemaps',
  'sitemap-url-disallowed': 'sitemaps',
  'origin-without-robots': 'origin',
  'origin-stance-differs': 'origin',
} satisfies Partial<Record<FindingCode, Subject>>;

/** These say why a state or an answer changed. Their end shows as another change. */
const CAUSES: Partial<Record<string, Subject>> = {
  'robots-unreachable': 'site',
  'robots-hidden': 'site',
  'robots-missing': 'file',
  'robots-redirect-loop': 'file',
  'robots-redirected-away': 'file',
  'not-robots-txt': 'file',
  'site-moved': 'file',
  'server-blocks-allowed-crawler': 'probe',
  'server-fails-for-crawler': 'probe',
  'logs-confirm-block': 'site',
  'page-unreachable': 'site',
} satisfies Partial<Record<FindingCode, Subject>>;

/** Notes in a single audit, where they are likely meant. As news they are warnings. */
const NOTES_THAT_MATTER: readonly string[] = [
  'page-restricts-use',
  'stance-not-applied',
  'site-moved',
] satisfies FindingCode[];

/** The first release did not look for these, so their absence from its reports says nothing. */
const ADDED_LATER =
  /^(?:site-(?:moved|closed)|stance-|canonical-|license-|robots-(?:varies|redirected)|page-(?:restricts|needs|image)|sitemap-(?:malformed|urls)|redirect-needs)/;

const matters = ({ code, severity }: StoredFinding): boolean => severity !== 'info' || NOTES_THAT_MATTER.includes(code);

/**
 * Leaves in `findings` only what has changed in behaviour since an earlier report of the site. The rest moves to
 * `unchangedFindings`, and what this audit could not see is carried along, so that the result can be the next baseline.
 */
export function sinceBaseline(report: SiteReport, earlier: BaselineSite | undefined): SiteReport {
  if (earlier === undefined)
    return { ...report, findings: [...report.findings, auditFinding('not-in-baseline', 'info', null, {})] };
  const known = knownFindings(earlier).flatMap(partsOf);
  const news = report.findings.filter((found) => isNews(found, report, earlier, known));
  const present = new Set(report.findings.flatMap(partsOf).map(findingId));
  const absent = known.filter((old) => (BEHAVIOUR[old.code] ?? CAUSES[old.code]) && !present.has(findingId(old)));
  const gone = absent.filter((old) => wasLookedFor(old, report));
  const resolved = new Set(gone.filter((old) => BEHAVIOUR[old.code] && matters(old)).map(({ code }) => code));
  const findings = [
    ...fileChanges(earlier, report),
    ...pageChanges(earlier, report),
    ...news.map((found) =>
      NOTES_THAT_MATTER.includes(found.code) ? { ...found, severity: 'warning' as const } : found,
    ),
    ...[...resolved]
      .filter((code) => !report.findings.some((found) => found.code === code && matters(found)))
      .map((resolvedCode) => auditFinding('finding-resolved', 'info', null, { resolvedCode })),
  ];
  const carriedFindings = absent.filter((old) => !gone.includes(old)).slice(0, MOST_CARRIED);
  const lastRules = rulesText(report.robots) === null ? lastRulesOf(earlier) : null;
  return {
    ...report,
    findings: findings.sort(gravestFirst),
    unchangedFindings: report.findings.filter((found) => !news.includes(found)),
    ...(carriedFindings.length > 0 && { carriedFindings }),
    ...(lastRules !== null && { lastRules }),
  };
}

function isNews(found: Finding, report: SiteReport, earlier: BaselineSite, known: readonly StoredFinding[]): boolean {
  const { code } = found;
  if (code === 'not-compared') return true;
  // With no old rules to compare, the file's own warnings must tell what it now does.
  const isTracked = BEHAVIOUR[code] !== undefined || lastRulesOf(earlier) === null;
  if (!(CAUSES[code] || (isTracked && matters(found)))) return false;
  const sameCode = new Set(known.filter((old) => old.code === code).map(findingId));
  return partsOf(found).some(
    (part) => !sameCode.has(findingId(part)) && couldHaveShown(earlier, part, report, sameCode.size > 0),
  );
}

/** What the baseline did not measure is no change. */
function couldHaveShown(
  earlier: BaselineSite,
  { code, args = {} }: StoredFinding,
  report: SiteReport,
  isKnownElsewhere: boolean,
): boolean {
  const { url, agents: [token] = [] }: Partial<AboutPage> = args;
  const page = report.pages[pageIndex(report, url)];
  const old = earlier.crawlers.find((crawler) => crawler.token === token)?.pages.find((one) => one.url === page?.url);
  const isFromSample = page !== undefined && isSampled(page);
  if (!isFirstRelease(earlier)) {
    const wasSeen = earlier.pages?.some((one) => one.url === page?.url) && old?.server !== 'not-probed';
    return !isFromSample || wasSeen || !isKnownElsewhere;
  }
  if (isFromSample || ADDED_LATER.test(code)) return false;
  if (OUTAGES.includes(code))
    return earlier.crawlers.some(({ pages }) => pages.some(({ server }) => server === 'served'));
  const now = report.crawlers.find((crawler) => crawler.token === token)?.pages.find((one) => one.url === page?.url);
  return (
    (BEHAVIOUR[code] ?? CAUSES[code]) !== 'probe' ||
    old === undefined ||
    old.status !== now?.status ||
    now.server === 'served'
  );
}

/** Where the audit did not look, nothing can be called resolved. */
function wasLookedFor({ code, args = {} }: StoredFinding, report: SiteReport): boolean {
  const { url, origin, agents: [token] = [] }: Partial<AboutPage & { origin: string }> = args;
  const index = pageIndex(report, url);
  const isServed = (at: number): boolean => report.controls[0]?.pages[at]?.server === 'served';
  const sawFile = rulesText(report.robots) !== null;
  const has = (wanted: FindingCode): boolean => report.findings.some((found) => found.code === wanted);
  switch (BEHAVIOUR[code] ?? CAUSES[code]) {
    case 'site':
      return !OUTAGES.includes(code) || isServed(0);
    case 'wanted-file':
      return report.against === 'same' || report.against === 'different';
    case 'sitemaps':
      return sawFile && !has('sitemaps-partly-read') && (code === 'sitemap-unreachable' || !has('sitemap-unreachable'));
    case 'origin':
      return sawFile && report.origins.some((other) => other.origin === origin && other.stance !== 'unknown');
    case 'probe': {
      const server = report.crawlers.find((crawler) => crawler.token === token)?.pages[index]?.server;
      return isServed(index) && server !== undefined && server !== 'not-probed';
    }
    case 'page':
      return sawFile && isServed(index);
    default:
      return sawFile;
  }
}

/** A finding names a page by the address that was asked for, or by where that led. */
function pageIndex({ controls }: SiteReport, url: string | undefined): number {
  const bare = (text: string | null | undefined): string | undefined => text?.replace(/\?.*/, '');
  return (
    controls[0]?.pages.findIndex(
      (page) => url !== undefined && [bare(page.url), bare(page.redirectedTo)].includes(bare(url)),
    ) ?? -1
  );
}
