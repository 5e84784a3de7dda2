import { groupBy } from '../core/collections.ts';
import { mainFirst } from '../crawlers/roles.ts';
import { auditFinding } from '../messages/en/audit/index.ts';
import { type PlainAnswer, type SiteReport, STANDINGS } from '../model/audit-report.ts';
import type { Question, Standing } from '../model/audit-verdicts.ts';
import { type Finding, gravestFirst } from '../model/finding.ts';
import type { LogEvidence } from '../model/log-report.ts';
import { standingOn, verdictOn } from './judge/answers.ts';
import { Rulebook } from './rulebook.ts';

/** A crawler and a page that the logs were asked about. */
export interface Weighed {
  token: string;
  url: string;
  evidence: LogEvidence | null;
}

const isSettled = ({ evidence }: Weighed): boolean => evidence !== null && evidence.verdict !== 'mixed';

/** What the logs show, with the audit's own findings rid of the crawlers that they no longer hold for. */
export function settledFindings(findings: readonly Finding[], weighed: readonly Weighed[]): Finding[] {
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
  return [...added, ...findings.flatMap((found) => remainderOf(found, weighed))].sort(gravestFirst);
}

function remainderOf(found: Finding, weighed: readonly Weighed[]): Finding[] {
  const { code, severity, line, args } = found;
  const isDoubt = code === 'refusal-unverified' || code === 'control-refused';
  if (!isDoubt && code !== 'server-blocks-allowed-crawler' && code !== 'server-fails-for-crawler') return [found];
  // A doubt ends either way. A confirmed block keeps its finding, which says where to lift it.
  const ended = weighed.filter(
    (one) => one.url === args.url && (isDoubt ? isSettled(one) : one.evidence?.verdict === 'served'),
  );
  const agents = args.agents.filter((agent) => !ended.some(({ token }) => token === agent));
  if (agents.length === args.agents.length) return [found];
  if (agents.length === 0 && code !== 'control-refused') return [];
  return [auditFinding(code, agents.length === 0 ? 'info' : severity, line, { ...args, agents })];
}

/** The three plain answers, after the pages of `report` have taken their agreement from the logs. */
export function settledAnswers(report: SiteReport, weighed: readonly Weighed[]): SiteReport['answers'] {
  const changed = new Set(weighed.filter(isSettled).map(({ token }) => token));
  const rulebook = new Rulebook(new TextEncoder().encode(report.robots.text ?? ''));
  const answer = (question: Question): PlainAnswer => {
    const before = report.answers[question];
    const crawlers: PlainAnswer['crawlers'] = { closed: [], limited: [], unconfirmed: [], unknown: [], open: [] };
    for (const standing of STANDINGS) {
      for (const token of before.crawlers[standing]) {
        const moves = changed.has(token) && standing !== 'unknown';
        crawlers[moves ? standingOf(report, rulebook, token, question) : standing].push(token);
      }
    }
    for (const standing of STANDINGS) crawlers[standing] = mainFirst(crawlers[standing]);
    return { ...before, verdict: verdictOn(question, crawlers), crawlers };
  };
  return { search: answer('search'), aiSearch: answer('aiSearch'), training: answer('training') };
}

function standingOf(report: SiteReport, rulebook: Rulebook, token: string, question: Question): Standing {
  const pages = report.crawlers.find((crawler) => crawler.token === token)?.pages ?? [];
  const home = `${report.site}/`;
  const isHomeUnlisted =
    question === 'search' &&
    report.findings.some(
      ({ code, args }) => code === 'page-noindex' && args.url === home && args.agents.includes(token),
    );
  return standingOn(home, [rulebook.siteAccess(token)], pages, isHomeUnlisted);
}
