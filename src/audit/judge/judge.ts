import { groupBy } from '../../core/collections.ts';
import type { CrawlerResult, RobotsResult, SiteReport } from '../../model/audit-report.ts';
import { type Finding, gravestFirst } from '../../model/finding.ts';
import { outcomeOf } from '../../model/outcome.ts';
import { type Copy, type Evidence, isKnown } from '../evidence.ts';
import type { AuditedCrawler, Plan } from '../plan.ts';
import { mentionsRules, textOf } from '../rulebook.ts';
import { againstFindings } from './against-findings.ts';
import { plainAnswers } from './answers.ts';
import { differingCopyFindings, servingFindings, subfolderFindings } from './file-findings.ts';
import { originFindings, originResult } from './origin-findings.ts';
import { assetFindings, directiveFindings, redirectFindings } from './page-findings.ts';
import { copyOf, type Probe, probeOf, visitOf } from './probes.ts';
import { serverFindings } from './server-findings.ts';
import { sitemapFindings } from './sitemap-findings.ts';

/** The report that follows from the evidence. It makes no request. */
export function judge(evidence: Evidence, plan: Plan): SiteReport {
  const { own, pages, sitemaps, proposal, otherOrigins } = evidence;
  const { patch } = proposal;
  const probes = new Map(plan.judged.map((agent) => [agent, pages.map((page) => probeOf(evidence, page, agent))]));
  const atPages = [...groupBy([...probes.values()].flat(), ({ page }) => page).values()];
  const findings = [
    ...servingFindings(plan.origin, own.published),
    ...hopFindings(evidence),
    ...serverFindings(
      evidence,
      plan.chosen.flatMap((agent) => probes.get(agent) ?? []),
    ),
    ...differingCopyFindings(evidence, plan.chosen),
    ...atPages.flatMap((here) => [
      ...redirectFindings(here),
      ...directiveFindings(here),
      ...here.flatMap((probe) => (probe.agent.token === 'Googlebot' ? assetFindings(evidence, probe) : [])),
    ]),
    ...(plan.against === null ? [] : againstFindings(own.published, plan.against)),
    ...subfolderFindings(plan, evidence),
    ...sitemapFindings(sitemaps),
    ...proposal.findings,
    ...otherOrigins.flatMap((other) => originFindings(own.published, other)),
  ];
  return {
    site: plan.origin,
    auditedAt: evidence.auditedAt,
    answers: plainAnswers(evidence, probes),
    robots: robotsResult(own.published),
    findings: findings.sort(gravestFirst),
    crawlers: plan.chosen.map((agent) => crawlerResult(evidence, agent, probes.get(agent) ?? [])),
    controls: (['browser', 'unknown-bot'] as const).map((control) => ({
      control,
      pages: pages.map((page) => visitOf(page.url, page.controls[control])),
    })),
    origins: otherOrigins.map((other) => originResult(own.published, other)),
    sitemaps: sitemaps.results,
    patch: patch?.diff ?? null,
    fixedText: patch?.ownText ?? null,
    edit: patch && { ...patch.edit, sitemapUrls: sitemaps.ownUrls, sitemapEffects: sitemaps.patchEffects },
  };
}

/** A host that the pages redirect to closes them too if its file is unreachable, and clouds them if it is hidden. */
function hopFindings({ surveys, pages, own }: Evidence): Finding[] {
  const passed = new Set(pages.flatMap(({ controls }) => controls.browser.hops.map((url) => new URL(url).origin)));
  return [...surveys]
    .filter(
      ([origin, { published }]) => passed.has(origin) && !isKnown(published) && published.url !== own.published.url,
    )
    .flatMap(([origin, { published }]) => servingFindings(origin, published));
}

function robotsResult(copy: Copy): RobotsResult {
  const { state, url, redirects } = copy;
  const text = isKnown(copy) && state !== 'missing' ? textOf(copy.rulebook.content) : null;
  return { state, ...outcomeOf(copy), url, redirects, text: state === 'ok' || mentionsRules(text ?? '') ? text : null };
}

function crawlerResult(evidence: Evidence, agent: AuditedCrawler, probes: Probe[]): CrawlerResult {
  const { state, status } = copyOf(evidence, evidence.origin, agent) ?? evidence.own.published;
  return {
    token: agent.token,
    purpose: agent.crawler?.purpose ?? null,
    robots: { state, status },
    pages: probes.map(({ result }) => result),
  };
}
