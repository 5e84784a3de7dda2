import { OUTAGES, rulesText } from '../audit/baseline/changes.ts';
import { findingId } from '../audit/baseline/identity.ts';
import { sinceBaseline } from '../audit/baseline/since-baseline.ts';
import { findCrawler } from '../crawlers/registry.ts';
import type { SiteReport } from '../model/audit-report.ts';
import type { Finding } from '../model/finding.ts';
import type { Acceptance, Problem } from '../model/monitor.ts';
import type { SiteRecord } from './format.ts';
import { problemsOf } from './problems.ts';

/** One audit, held against what is stored of its site. */
export interface Review {
  /** The whole result, with what the next comparison needs. */
  report: SiteReport;
  problems: Problem[];
  /** What the baseline logic finds changed, the gravest first. */
  differences: Finding[];
  /** Problems that are new, or no longer accepted. */
  arisen: Problem[];
  /** The codes of problems that are gone. */
  mended: string[];
  /** The accepted errors that are mended. Their return is news, unless they were accepted until a certain day. */
  lapsed: string[];
  /** Equal in two audits that find the same news. Empty where there is none. */
  news: string[];
}

export function review(audited: SiteReport, earlier: SiteRecord | null, acceptances: readonly Acceptance[]): Review {
  const compared = earlier && sinceBaseline(audited, earlier.report);
  const report = heldToStance({
    ...audited,
    carriedFindings: compared?.carriedFindings,
    lastRules: compared?.lastRules,
  });
  const changed = compared?.findings ?? [];
  const differences = changed.filter(({ code }) => code !== 'finding-resolved');
  const { alerted = [], silenced = [] } = earlier ?? {};

  const weighty = differences.filter(({ severity }) => severity !== 'info');
  const newCodes = weighty.map(({ code }): string => code);
  const problems = problemsOf(report, [...alerted, ...newCodes], acceptances, report.auditedAt);
  const arisen = problems.filter(
    ({ code, severity, acceptance }) =>
      acceptance === null &&
      (newCodes.includes(code) || silenced.includes(code) || (severity === 'error' && !alerted.includes(code))),
  );

  const resolved = changed.flatMap((found) => (found.code === 'finding-resolved' ? [found.args.resolvedCode] : []));
  const standing = new Set<string>([...report.findings, ...(report.carriedFindings ?? [])].map(({ code }) => code));
  const gone = isOut(report) ? [] : [...alerted, ...silenced].filter((code) => !standing.has(code));
  const mended = [...new Set([...gone, ...resolved])];
  const lapsed = acceptances
    .filter(({ code, severity, until }) => severity === 'error' && until === null && mended.includes(code))
    .map(({ code }) => code);

  const news = [
    ...weighty.map(findingId),
    ...arisen.map(({ code }) => `arisen ${code}`),
    ...mended.map((code) => `mended ${code}`),
  ];
  return { report, problems, differences, arisen, mended, lapsed, news: [...new Set(news)].sort() };
}

/** The audit saw too little to say that any problem is gone. */
function isOut(report: SiteReport): boolean {
  return rulesText(report.robots) === null || report.findings.some(({ code }) => OUTAGES.includes(code));
}

/** To one audit a stance is a wish for the patch. A watched site has been promised it, at least for the main crawlers. */
function heldToStance(report: SiteReport): SiteReport {
  const missesMain = report.edit?.changes.some(({ agents }) => agents.some((agent) => findCrawler(agent)?.main));
  const isBroken = ({ code }: Finding): boolean =>
    code === 'stance-not-met' || (code === 'stance-not-applied' && missesMain === true);
  return {
    ...report,
    findings: report.findings.map((found) => (isBroken(found) ? { ...found, severity: 'error' } : found)),
  };
}
