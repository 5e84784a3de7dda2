import { compare } from '../compare/compare.ts';
import { groupBy } from '../core/collections.ts';
import { parse } from '../core/robots.ts';
import { MAJOR_SEARCH_ENGINES } from '../crawlers/roles.ts';
import { lintFinding } from '../lint/draft.ts';
import { auditFinding } from '../messages/en/audit/index.ts';
import type { PageResult, SiteReport } from '../model/audit-report.ts';
import { type Finding, type FindingCode, gravestFirst, type Severity } from '../model/finding.ts';
import { changeRows } from '../report/change-rows.ts';
import type { BaselineSite } from './baseline-file.ts';
import { summaryOf } from './judge/against-findings.ts';

const MOST_CHANGES = 100;

/** Findings that show behaviour which neither the rules nor the table of crawlers does. */
const BEHAVIOUR: readonly string[] = [
  'served-differs-from-file',
  'robots-differs-by-crawler',
  'crawler-redirected',
  'crawler-gets-empty-page',
  'noindex-behind-disallow',
  'page-noindex',
  'page-nosnippet',
  'page-assets-blocked',
  'sitemap-unreachable',
  'sitemap-url-disallowed',
  'origin-without-robots',
  'origin-stance-differs',
] satisfies FindingCode[];

/** These say why a state or an answer changed. */
const CAUSES: readonly string[] = [
  'robots-unreachable',
  'robots-hidden',
  'robots-missing',
  'robots-redirect-loop',
  'not-robots-txt',
  'server-blocks-allowed-crawler',
  'server-fails-for-crawler',
  'logs-confirm-block',
  'page-unreachable',
] satisfies FindingCode[];

type Noted = BaselineSite['findings'][number];

/** Counts, lines and examples drift from run to run, and are no change in behaviour. */
function identityOf({ code, args = {} }: Noted): string {
  const { url, origin, agents, opened, closed } = args;
  return JSON.stringify([code, typeof url === 'string' ? url.replace(/\?.*/, '') : origin, agents, opened, closed]);
}

/**
 * Leaves in `findings` only what has changed in behaviour since an earlier report of the site. The rest moves to
 * `unchangedFindings`, so that the result can serve as the next baseline.
 */
export function sinceBaseline(report: SiteReport, earlier: BaselineSite | undefined): SiteReport {
  if (earlier === undefined)
    return { ...report, findings: [...report.findings, auditFinding('not-in-baseline', 'info', null, {})] };
  const known = [...earlier.findings, ...(earlier.unchangedFindings ?? [])];
  const identify = (found: Finding): string => identityOf({ ...found, args: { ...found.args } });
  const [before, now] = [new Set(known.map(identityOf)), new Set(report.findings.map(identify))];
  // With no old rules to compare, the file's own warnings must tell what it now does.
  const hadNoRules = rulesText(earlier.robots) === null;
  const isNews = (found: Finding): boolean =>
    found.code === 'not-compared' ||
    (!before.has(identify(found)) &&
      (CAUSES.includes(found.code) || ((hadNoRules || BEHAVIOUR.includes(found.code)) && found.severity !== 'info')));
  const gone = known.filter(
    (old) => BEHAVIOUR.includes(old.code) && old.severity !== 'info' && !now.has(identityOf(old)),
  );
  // Where the audit saw nothing, nothing can be called resolved.
  const sawPages = report.controls[0]?.pages.every(({ server }) => server === 'served') ?? false;
  const wasLookedFor = ({ code }: Noted): boolean => sawPages || !/^(?:page|crawler|noindex)-/.test(code);
  const resolved =
    rulesText(report.robots) === null ? [] : [...new Set(gone.filter(wasLookedFor).map(({ code }) => code))];
  const findings = [
    ...fileChanges(earlier, report),
    ...pageChanges(earlier, report),
    ...report.findings.filter(isNews),
    ...resolved
      .filter((code) => !report.findings.some((found) => found.code === code && isNews(found)))
      .map((resolvedCode) => auditFinding('finding-resolved', 'info', null, { resolvedCode })),
  ];
  return {
    ...report,
    findings: findings.sort(gravestFirst),
    unchangedFindings: report.findings.filter((one) => !isNews(one)),
  };
}

function rulesText({ state, text }: BaselineSite['robots']): string | null {
  return state === 'hidden' || state === 'unreachable' ? null : (text ?? '');
}

function lossSeverity(agents: readonly string[], isLoss: boolean): Severity {
  return isLoss && agents.some((agent) => MAJOR_SEARCH_ENGINES.includes(agent)) ? 'error' : 'warning';
}

function* fileChanges(earlier: BaselineSite, { robots }: SiteReport): Iterable<Finding> {
  if (earlier.robots.state !== robots.state)
    yield auditFinding('robots-state-changed', 'warning', null, { before: earlier.robots.state, after: robots.state });
  const [before, after] = [rulesText(earlier.robots), rulesText(robots)];
  if (before === null || after === null || before === after) return;
  const { verdict, changes, other } = compare(before, after);
  if (verdict === 'unknown')
    yield auditFinding('not-compared', 'warning', null, { with: 'baseline', cause: 'too-intricate' });
  const rows = changeRows(changes);
  for (const row of rows.slice(0, MOST_CHANGES)) {
    const severity = lossSeverity(row.agents, row.after === 'disallowed' && row.wholeSite);
    yield auditFinding('rules-changed', severity, row.afterRule?.lines[0] ?? null, { change: summaryOf(row) });
  }
  if (rows.length > MOST_CHANGES)
    yield lintFinding('findings-omitted', 'info', null, {
      omittedCode: 'rules-changed',
      omitted: rows.length - MOST_CHANGES,
    });
  for (const one of other.slice(0, MOST_CHANGES)) yield auditFinding('extras-changed', 'warning', null, { other: one });
}

function* pageChanges(earlier: BaselineSite, report: SiteReport): Iterable<Finding> {
  const pairs = report.crawlers.flatMap(({ token, pages }) => {
    const oldPages = earlier.crawlers.find((old) => old.token === token)?.pages ?? [];
    return pages.flatMap((page) => oldPages.filter(({ url }) => url === page.url).map((old) => ({ token, old, page })));
  });
  const isTelling = ({ server, status }: Pick<PageResult, 'server' | 'status'>): boolean =>
    server !== 'not-probed' && !(server === 'refused' && status === 429);
  const answered = pairs.filter(({ old, page }) => isTelling(old) && isTelling(page) && old.server !== page.server);
  for (const alike of groupBy(answered, ({ old, page }) => [page.url, old.server, page.server].join(' ')).values()) {
    const [{ old, page }] = alike;
    const agents = alike.map(({ token }) => token);
    yield auditFinding('server-changed', 'warning', null, {
      agents,
      url: page.url,
      before: old.server,
      after: page.server,
    });
  }

  const [before, after] = [rulesText(earlier.robots), rulesText(report.robots)];
  if (before === null || after === null) return;
  const [oldFile, newFile] = [parse(before), parse(after)];
  // What the file itself explains has been reported as a change of rules.
  const flipped = pairs.filter(
    ({ token, old, page }) =>
      old.rules !== page.rules &&
      ![old.rules, page.rules].includes('unknown') &&
      oldFile.isAllowed(page.url, token) === newFile.isAllowed(page.url, token),
  );
  for (const alike of groupBy(flipped, ({ page }) => `${page.url} ${page.rules}`).values()) {
    const [{ page }] = alike;
    const [agents, isLoss] = [alike.map(({ token }) => token), page.rules === 'disallowed'];
    const args = { agents, url: page.url, after: isLoss ? 'disallowed' : 'allowed' } as const;
    yield auditFinding('verdict-changed', lossSeverity(agents, isLoss), null, args);
  }
}
