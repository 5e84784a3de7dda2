import { groupBy } from '../core/collections.ts';
import type { Operator } from '../crawlers/operators.ts';
import { auditFinding } from '../messages/en/audit/index.ts';
import type { SiteReport } from '../model/audit-report.ts';
import type { Reason, UseName } from '../model/audit-uses.ts';
import { type Finding, type FindingCode, type FindingOf, gravestFirst } from '../model/finding.ts';
import type { LogEvidence } from '../model/log-report.ts';
import { isSampled } from './evidence.ts';
import { isAboutWholeSite, sumUp } from './judge/answers.ts';
import { forEachUse, reason, reasonsIn, useOf, withAgents } from './judge/reasons.ts';
import { acrossPages, perPage } from './other-pages.ts';

/** A crawler and a page that the logs were asked about. */
export interface Weighed {
  token: string;
  url: string;
  evidence: LogEvidence | null;
}

const DOUBTS: readonly FindingCode[] = ['refusal-unverified', 'control-refused'];
const REFUSALS: readonly FindingCode[] = [
  ...DOUBTS,
  'server-blocks-allowed-crawler',
  'server-fails-for-crawler',
  'crawler-rate-limited',
];

const isSettled = ({ evidence }: Weighed): boolean => evidence !== null && evidence.verdict !== 'mixed';

/** What the logs show, with the audit's own findings rid of the crawlers that they no longer hold for. */
export function settledFindings({ findings, pages }: SiteReport, weighed: readonly Weighed[]): Finding[] {
  const keyOf = (one: Weighed): string =>
    isSettled(one) ? `${one.evidence?.verdict} ${one.evidence?.isVerified} ${one.url}` : one.url;
  const added = [...groupBy(weighed, keyOf).values()].map((alike) => {
    const [{ url, evidence }] = alike;
    const about = { agents: alike.map(({ token }) => token), url };
    if (evidence === null || evidence.verdict === 'mixed')
      return auditFinding('logs-settle-nothing', 'info', null, about);
    const [day = ''] = alike.map((one) => one.evidence?.lastSeen.slice(0, 10)).sort();
    const args = { ...about, isVerified: evidence.isVerified, day };
    return evidence.verdict === 'served'
      ? auditFinding('logs-clear-block', 'info', null, args)
      : auditFinding('logs-confirm-block', evidence.isVerified ? 'error' : 'warning', null, args);
  });
  const remaining = findings
    .flatMap((found) => (REFUSALS.includes(found.code) ? perPage(found) : found))
    .flatMap((found) => remainderOf(found, weighed));
  const isSampledUrl = (url: string): boolean => pages.some((page) => page.url === url && isSampled(page));
  return acrossPages([...added, ...remaining], isSampledUrl).sort(gravestFirst);
}

function remainderOf(found: Finding, weighed: readonly Weighed[]): Finding[] {
  if (!REFUSALS.includes(found.code)) return [found];
  const { code, severity, line, args } = found as FindingOf<'refusal-unverified' | 'control-refused'>;
  const isDoubt = DOUBTS.includes(code);
  // A doubt ends either way. A confirmed block keeps its finding, which says where to lift it.
  const ended = weighed.filter(
    (one) => one.url === args.url && (isDoubt ? isSettled(one) : one.evidence?.verdict === 'served'),
  );
  const agents = args.agents.filter((agent) => !ended.some(({ token }) => token === agent));
  if (agents.length === args.agents.length) return [found];
  if (agents.length === 0 && code !== 'control-refused') return [];
  return [auditFinding(code, agents.length === 0 ? 'info' : severity, line, { ...args, agents })];
}

/** The verdicts and answers, with what the logs show of each crawler in place of what its probe got. */
export function settledUses(
  report: SiteReport,
  weighed: readonly Weighed[],
): Pick<SiteReport, 'pages' | 'operators' | 'answers'> {
  const settled = weighed.filter(isSettled);
  const pages = report.pages.map((page, index) => {
    // A crawler that sent no request for a sampled page took its reason there from the first page.
    const sourceFor = (token: string): string | undefined => {
      const own = report.crawlers.find((crawler) => crawler.token === token)?.pages;
      return (own?.[index]?.server === 'not-probed' && isSampled(page) ? own[0] : page)?.url;
    };
    const verdictFor = (token: string): LogEvidence['verdict'] | undefined =>
      settled.find((one) => one.token === token && one.url === sourceFor(token))?.evidence?.verdict;
    const uses = forEachUse((operator, use, { needs }) =>
      useOf(
        reasonsIn(page.operators, operator, use).flatMap((one) => settledReasons(one, verdictFor)),
        use,
        needs,
      ),
    );
    return { ...page, operators: uses };
  });
  const beyondPages = (operator: Operator, use: UseName): Reason[] =>
    reasonsIn(report.operators, operator, use).filter(isAboutWholeSite);
  return { pages, ...sumUp(pages, beyondPages, report.judgedFor) };
}

function settledReasons(one: Reason, verdictFor: (token: string) => LogEvidence['verdict'] | undefined): Reason[] {
  if (!('outcome' in one.args)) return [one];
  const { outcome } = one.args;
  return one.args.agents.flatMap((token) => {
    const verdict = verdictFor(token);
    if (verdict === undefined) return withAgents(one, [token]);
    return verdict === 'refused' ? reason('server-blocks', { agents: [token], outcome }) : [];
  });
}
