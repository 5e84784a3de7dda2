import pLimit from 'p-limit';
import { groupBy } from '../../core/collections.ts';
import { hasGroups } from '../../edit/input-checks.ts';
import { auditError } from '../../messages/en/audit/errors.ts';
import type { AuditStep } from '../../model/audit-verdicts.ts';
import { isSuccess } from '../../model/outcome.ts';
import { BROWSER } from '../../model/user-agents.ts';
import type { HttpClient } from '../../net/client.ts';
import { stateOf } from '../../net/robots-file.ts';
import {
  type Copy,
  type Evidence,
  hopsOf,
  isKnown,
  ownAssets,
  type PageSurvey,
  type RobotsSurvey,
} from '../evidence.ts';
import { proposePatch } from '../patch.ts';
import type { AuditOptions, Plan } from '../plan.ts';
import { type Lead, twinsOf, visitOrigin, worthChecking } from './origins.ts';
import { requestPage, surveyPage } from './pages.ts';
import { RobotsCopies } from './robots-copies.ts';
import { SitemapTally } from './sitemap-tally.ts';
import { SitemapWalk } from './sitemaps.ts';
import { headStart } from './survey.ts';

const MOST_HOP_ORIGINS = 10;
const MOST_ASSET_ORIGINS = 5;

/** Makes every request of one audit. */
export async function collect(
  client: HttpClient,
  plan: Plan,
  onProgress: AuditOptions['onProgress'],
): Promise<Evidence> {
  const { origin, chosen } = plan;
  const auditedAt = new Date().toISOString();
  const copies = new RobotsCopies(client);
  const progress = progressOf(plan, onProgress);
  const surveying = copies.surveyed(origin, null, chosen, progress.count).finally(() => progress.reach('pages'));
  // Two pages at a time keep a host's slots full, and let a second look follow soon after the first.
  const surveyPages = (): Promise<PageSurvey[]> =>
    pLimit(2).map(plan.pages, (url) => surveyPage(client, url, chosen, progress.count));
  const [own, { leads, ...ofFile }, pages] = await Promise.all([
    surveying,
    surveying.then((surveyed) => followFile(client, copies, plan, surveyed)),
    headStart(copies.firstAnswer ?? surveying)
      .then(surveyPages)
      .finally(() => progress.reach('around')),
  ]);
  const surveys = new Map([[origin, own], ...(await surveyHops(copies, plan, pages))]);
  const [others, published] = await Promise.all([
    Promise.all(
      leadsOf(plan, surveys.keys(), leads, pages).map((lead) => visitOrigin(client, copies, own.published, lead)),
    ),
    assetRules(copies, pages),
  ]);
  const otherOrigins = others.filter((other) => other !== null);
  return { origin, auditedAt, own, surveys, published, pages, otherOrigins, isFlaky: client.isFlaky, ...ofFile };
}

function progressOf({ chosen, pages }: Plan, onProgress: AuditOptions['onProgress']) {
  const total = (chosen.filter(({ userAgent }) => userAgent !== null).length + 2) * (pages.length + 1);
  let [step, done]: [AuditStep, number] = ['robots', 0];
  const tell = (next: AuditStep, answers: number): void => {
    [step, done] = [step === 'around' ? step : next, Math.min(done + answers, total)];
    onProgress?.({ step, done, total });
  };
  tell(step, 0);
  return { count: () => tell(step, 1), reach: (next: AuditStep) => tell(next, 0) };
}

/** All that follows from the file alone: the patch, and the sitemaps that it names. */
async function followFile(client: HttpClient, copies: RobotsCopies, plan: Plan, own: RobotsSurvey) {
  const { published } = own;
  if (published.failure === 'private-address' && published.redirects.length === 0)
    throw auditError('private-site', { site: plan.origin });
  const proposal = proposePatch(own, plan.presets);
  const tally = new SitemapTally(published.rulebook, proposal.patch);
  const walk = new SitemapWalk(client, copies, new URL(plan.origin), published, tally);
  const [subfolderFile, sitemaps] = await Promise.all([readSubfolder(client, plan, published), walk.run()]);
  return { proposal, subfolderFile, sitemaps, leads: walk.leads };
}

async function readSubfolder(client: HttpClient, { subfolder }: Plan, published: Copy): Promise<Uint8Array | null> {
  if (subfolder === null || subfolder.isTyped || !isKnown(published)) return null;
  const answer = await requestPage(client, subfolder.url, null, BROWSER, false);
  return isSuccess(answer) && stateOf(answer) === 'ok' && hasGroups(answer.body) ? answer.body : null;
}

/** The robots.txt of each origin that the pages' redirects pass, as the crawlers that get there receive it. */
function surveyHops(copies: RobotsCopies, plan: Plan, pages: PageSurvey[]): Promise<[string, RobotsSurvey][]> {
  const steps = [null, ...plan.chosen].flatMap((agent) =>
    pages
      .flatMap((page) => (agent === null ? page.controls.browser : (page.seen.get(agent.token) ?? [])))
      .map(hopsOf)
      .flatMap((hops) =>
        hops.slice(1).map((url, index) => ({ agent, origin: new URL(url).origin, from: hops[index] ?? url })),
      ),
  );
  const byOrigin = [...groupBy(steps, ({ origin }) => origin)].filter(([origin]) => origin !== plan.origin);
  return Promise.all(
    byOrigin.slice(0, MOST_HOP_ORIGINS).map(async ([origin, here]) => {
      const agents = [...new Set(here.flatMap(({ agent }) => agent ?? []))];
      return [origin, await copies.surveyed(origin, new URL(here[0].from), agents)];
    }),
  );
}

function leadsOf(plan: Plan, passed: Iterable<string>, fromSitemaps: Lead[], pages: PageSurvey[]): Lead[] {
  const site = new URL(plan.origin);
  const found = (origins: Iterable<string>, foundBy: Lead['foundBy'], from: URL | null): Lead[] =>
    [...origins].map((origin) => ({ origin, foundBy, from }));
  return worthChecking(site, [
    ...found(plan.namedOrigins, 'user', null),
    ...found(passed, 'redirect', site),
    ...twinsOf(site),
    ...fromSitemaps,
    ...pages.flatMap(({ controls: { browser } }) => found(browser.linkedOrigins, 'link', new URL(browser.url))),
  ]);
}

async function assetRules(copies: RobotsCopies, pages: PageSurvey[]): Promise<Map<string, Copy>> {
  const views = pages.flatMap(({ seen, controls }) => [seen.get('Googlebot') ?? [], controls.browser].flat());
  const wanted = views.flatMap((view) =>
    [...new Set(ownAssets(view).map(({ origin }) => origin))]
      .slice(0, MOST_ASSET_ORIGINS)
      .map(async (origin) => [origin, await copies.published(origin, new URL(view.url))] as const),
  );
  return new Map(await Promise.all(wanted));
}
