import { lint } from '../lint/lint.ts';
import { auditError } from '../messages/en/audit/errors.ts';
import type { CrawlerResult, RobotsResult, SiteReport } from '../model/audit-report.ts';
import type { AuditStep } from '../model/audit-verdicts.ts';
import { type Finding, gravestFirst } from '../model/finding.ts';
import { outcomeOf } from '../net/answer.ts';
import type { HttpClient } from '../net/client.ts';
import { plainAnswers } from './answers.ts';
import { surveyPages, withHopOrigins } from './evidence.ts';
import { againstFindings } from './findings/against.ts';
import { differingCopyFindings, servingFindings, subfolderFindings } from './findings/file.ts';
import { assetFindings, directiveFindings, redirectFindings } from './findings/page.ts';
import { serverFindings } from './findings/server.ts';
import { copyOf, type Encounter, type Evidence, encounter, visitOf } from './judge.ts';
import { checkOrigin, type Lead, twinsOf, worthChecking } from './origins.ts';
import { proposePatch } from './patch.ts';
import type { Agent, AuditOptions, Plan } from './plan.ts';
import { type Copy, isKnown, type OriginCopies, RobotsCopies } from './robots-copies.ts';
import { mentionsRules, textOf } from './served-text.ts';
import { SitemapTally } from './sitemap-tally.ts';
import { SitemapWalk } from './sitemaps.ts';
import { headStart } from './survey.ts';

/** One run over one site. */
export class SiteAudit {
  private readonly client: HttpClient;
  private readonly plan: Plan;
  private readonly options: AuditOptions;
  private readonly copies: RobotsCopies;
  private readonly site: URL;
  private step: AuditStep = 'robots';
  private answered = 0;

  constructor(client: HttpClient, plan: Plan, options: AuditOptions) {
    this.client = client;
    this.plan = plan;
    this.options = options;
    this.copies = new RobotsCopies(client);
    this.site = new URL(plan.origin);
  }

  async run(): Promise<SiteReport> {
    const { client, copies, plan } = this;
    const auditedAt = new Date().toISOString();
    this.tell('robots');
    const onAnswer = (): void => this.tell(this.step, 1);
    const surveying = copies.surveyed(plan.origin, null, plan.chosen, onAnswer);
    const [own, file, pages] = await Promise.all([
      surveying,
      surveying.then((surveyed) => this.examineFile(surveyed)),
      headStart(copies.firstAnswer ?? surveying).then(() =>
        surveyPages(client, plan, onAnswer).finally(() => this.tell('around')),
      ),
    ]);
    const evidence = await withHopOrigins(copies, plan, own, pages);
    const encounters = new Map(
      plan.judged.map((agent) => [agent, pages.map((page) => encounter(evidence, page, agent))]),
    );
    const [others, atPages] = await Promise.all([
      this.checkOrigins(own.published, evidence, file.leads),
      this.pageFindings(evidence, [...encounters.values()].flat()),
    ]);
    const findings = [
      ...servingFindings(plan.origin, own.published),
      ...hopFindings(evidence, own),
      ...serverFindings(
        evidence,
        plan.chosen.flatMap((agent) => encounters.get(agent) ?? []),
      ),
      ...differingCopyFindings(evidence, own, plan.chosen),
      ...atPages,
      ...file.findings,
      ...others.flatMap((other) => other.findings),
    ];
    return {
      site: plan.origin,
      auditedAt,
      answers: plainAnswers(evidence, encounters),
      robots: robotsResult(own.published),
      findings: findings.sort(gravestFirst),
      crawlers: plan.chosen.map((agent) => crawlerResult(evidence, own, agent, encounters.get(agent) ?? [])),
      controls: (['browser', 'unknown-bot'] as const).map((control) => ({
        control,
        pages: pages.map((page) => visitOf(page.url, page.controls[control])),
      })),
      origins: others.map(({ result }) => result),
      ...file.results,
    };
  }

  /** All that follows from the file alone: its lint, the patch, and the sitemaps that it names. */
  private async examineFile(own: OriginCopies) {
    const { client, plan, options } = this;
    const { published } = own;
    if (published.failure === 'private-address' && published.redirects.length === 0)
      throw auditError('private-site', { site: plan.origin });
    if (this.step === 'robots') this.tell('pages');
    const linted = isKnown(published) && published.state !== 'missing' ? lint(published.rulebook.content) : [];
    const { patch, findings: refusals } = proposePatch(own, plan.presets, linted);
    const changed = new Set(patch?.edit.changes.flatMap(({ agents }) => agents));
    const tally = new SitemapTally(published.rulebook, patch && { servedText: patch.servedText, changed });
    const walk = new SitemapWalk(client, this.copies, this.site, published, tally);
    const around = await Promise.all([subfolderFindings(client, plan, published), walk.run()]);
    const against = options.against === undefined ? [] : againstFindings(published, options.against);
    return {
      findings: [...against, ...around.flat(), ...refusals, ...linted],
      leads: walk.leads,
      results: {
        sitemaps: walk.results,
        patch: patch?.diff ?? null,
        fixedText: patch?.ownText ?? null,
        edit: patch && { ...patch.edit, sitemapUrls: tally.ownUrls, sitemapEffects: tally.effects() },
      },
    };
  }

  private async pageFindings({ pages }: Evidence, encounters: readonly Encounter[]): Promise<Finding[]> {
    const lists = await Promise.all(
      pages.map(async (page) => {
        const here = encounters.filter((one) => one.page === page);
        const googlebot = here.find(({ agent }) => agent.token === 'Googlebot');
        const assets = googlebot === undefined ? [] : await assetFindings(googlebot, this.copies);
        return [...redirectFindings(here), ...directiveFindings(here), ...assets];
      }),
    );
    return lists.flat();
  }

  private async checkOrigins(own: Copy, evidence: Evidence, fromSitemaps: readonly Lead[]) {
    const { site } = this;
    const leadsOf = (origins: Iterable<string>, foundBy: Lead['foundBy'], from: URL | null): Lead[] =>
      [...origins].map((origin) => ({ origin, foundBy, from }));
    const leads = worthChecking(site, [
      ...leadsOf(this.plan.namedOrigins, 'user', null),
      ...leadsOf(evidence.copies.keys(), 'redirect', site),
      ...twinsOf(site),
      ...fromSitemaps,
      ...evidence.pages.flatMap(({ controls: { browser } }) =>
        leadsOf(browser.linkedOrigins, 'link', new URL(browser.url)),
      ),
    ]);
    const checked = await Promise.all(leads.map((lead) => checkOrigin(this.client, this.copies, own, lead)));
    return checked.filter((one) => one !== null);
  }

  private tell(step: AuditStep, answers = 0): void {
    const { chosen, pages } = this.plan;
    const total = (chosen.filter(({ userAgent }) => userAgent !== null).length + 2) * (pages.length + 1);
    this.step = step;
    this.answered += answers;
    this.options.onProgress?.({ step, done: Math.min(this.answered, total), total });
  }
}

/** A host that the pages redirect to closes them too if its file is unreachable, and clouds them if it is hidden. */
function hopFindings({ copies, pages }: Evidence, own: OriginCopies): Finding[] {
  const passed = new Set(pages.flatMap(({ controls }) => controls.browser.hops.map((url) => new URL(url).origin)));
  return [...copies]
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

function crawlerResult(evidence: Evidence, own: OriginCopies, agent: Agent, encounters: Encounter[]): CrawlerResult {
  const { state, status } = copyOf(evidence, evidence.origin, agent) ?? own.published;
  return {
    token: agent.token,
    purpose: agent.crawler?.purpose ?? null,
    robots: { state, status },
    pages: encounters.map(({ result }) => result),
  };
}
