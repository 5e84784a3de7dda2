import { parse } from '../core/robots.ts';
import { requestPath } from '../core/url.ts';
import { type LogFileOptions, type LogPathOrInput, scanLogFiles } from '../files/logs.ts';
import { RecentAnswers } from '../logs/recent-answers.ts';
import { namedHost, siteOf } from '../logs/scope.ts';
import type { CrawlerResult, PageResult, SiteReport } from '../model/audit-report.ts';
import type { LogEvidence, LogSummary } from '../model/log-report.ts';
import { isRefusal } from '../model/outcome.ts';
import { settledFindings, settledUses, type Weighed } from './log-results.ts';

/** Counted back from the end of the logs. A crawler that a CDN has begun to refuse just stops appearing in them. */
const EVIDENCE_LASTS = 14 * 86_400_000;
/** Counted back from the audit. Older logs cannot speak against a block that it has just met. */
const OVERRULES_FOR = 60 * 86_400_000;
const [CLOCK_SKEW, LONGEST_AUDIT] = [2000, 300_000];

const finalUrl = ({ url, redirectedTo }: PageResult): string => redirectedTo ?? url;

/**
 * Holds a site's access logs against its finished audit. Where the audit was kept from an allowed page, what the
 * crawler itself got confirms the block or clears it. The audit's own probes in the logs count for nothing.
 */
export async function withLogEvidence(
  report: SiteReport,
  logs: LogPathOrInput | readonly LogPathOrInput[],
  options: LogFileOptions = {},
): Promise<SiteReport & { logs: LogSummary }> {
  const robots = parse(report.robots.text ?? '');
  const paths = report.crawlers.flatMap(({ pages }) => pages.map((page) => requestPath(finalUrl(page))));
  const recent = new RecentAnswers(robots, new Set(paths));
  const host = options.host ?? namedHost(report.site);
  const summary = await scanLogFiles(logs, { ...options, host }, (visit) => {
    if (!mayBeRefusedProbe(visit, report)) recent.add(visit);
  });
  const since = Date.parse(summary.lastSeen ?? '') - EVIDENCE_LASTS;

  const weighed: Weighed[] = [];
  const crawlers = report.crawlers.map((crawler) => ({
    ...crawler,
    pages: crawler.pages.map((page) => {
      if (!isOpenQuestion(page) || !robots.isAllowed(page.url, crawler.token)) return page;
      const canShow = siteOf(finalUrl(page)) === siteOf(report.site) && !looksServedInLogs(page);
      const oldest = page.agreement === 'server-blocks' ? Date.parse(report.auditedAt) - OVERRULES_FOR : 0;
      const evidence = canShow ? evidenceFor(crawler, page, recent, Math.max(since, oldest)) : null;
      weighed.push({ token: crawler.token, url: page.url, evidence });
      return evidence === null ? page : settled(page, evidence);
    }),
  }));
  const findings = settledFindings(report, weighed);
  return { ...report, ...settledUses(report, weighed), findings, crawlers, logs: summary };
}

/** Probes are known by the audit's requests in its own name, but a CDN's cache may keep those out of the log. */
function mayBeRefusedProbe(
  { request, outcome }: Parameters<RecentAnswers['add']>[0],
  { auditedAt }: SiteReport,
): boolean {
  const elapsed = request.time - Date.parse(auditedAt);
  return outcome !== 'verified' && isRefusal(request.status) && elapsed > -CLOCK_SKEW && elapsed < LONGEST_AUDIT;
}

function isOpenQuestion({ rules, server, agreement }: PageResult): boolean {
  return rules === 'allowed' && server !== 'served' && (agreement === 'inconclusive' || agreement === 'server-blocks');
}

/** A wall that answers 200 leaves the same line in a log as the page does. */
function looksServedInLogs({ status }: PageResult): boolean {
  return status === 200;
}

function evidenceFor(crawler: CrawlerResult, page: PageResult, recent: RecentAnswers, since: number) {
  const onPage = recent.evidence(crawler.token, since, requestPath(finalUrl(page)));
  // Where the audit was served another page under this name, the block is not site-wide, and other paths say nothing.
  if (crawler.pages.some(({ server }) => server === 'served')) return onPage;
  const onSite = recent.evidence(crawler.token, since);
  const isOutdated = onPage?.verdict === 'served' && onSite?.verdict === 'refused';
  return onPage === null || isOutdated ? onSite : onPage;
}

function settled(page: PageResult, logs: LogEvidence): PageResult {
  const agreement = ({ served: 'agree', refused: 'server-blocks', mixed: page.agreement } as const)[logs.verdict];
  return { ...page, agreement, logs };
}
