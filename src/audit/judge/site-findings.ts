import { readSiteAccess } from '../../compare/reading.ts';
import type { Signals } from '../../core/robots.ts';
import { mainCrawlers } from '../../crawlers/registry.ts';
import { isForAiAnswers, MAJOR_SEARCH_ENGINES } from '../../crawlers/roles.ts';
import { auditFinding } from '../../messages/en/audit/index.ts';
import type { PlainAnswer } from '../../model/audit-report.ts';
import type { Finding } from '../../model/finding.ts';
import { isKeptOut, outcomeOf, serverVerdict } from '../../model/outcome.ts';
import { PRESETS_THAT_REFUSE_TRAINING, type PresetName } from '../../policy/presets.ts';
import { type Evidence, isFrontPage, isKnown, isSampled } from '../evidence.ts';
import type { Plan } from '../plan.ts';
import { Rulebook } from '../rulebook.ts';
import { isBroken } from './probes.ts';

/** What is true of the site as a whole: it is down, gone or moved, or the audit did not get through it. */
export function siteFindings(evidence: Evidence, { deadline }: Plan): Finding[] {
  const { origin, home, pages, isOutOfTime } = evidence;
  const isAnyUnseen = pages.some((page) => !isSampled(page) && page.controls.browser.failure === 'out-of-time');
  const seconds = Math.round(deadline / 1000);
  return [
    ...outageFindings(evidence),
    ...(home === origin ? [] : [auditFinding('site-moved', 'info', null, { origin, target: home })]),
    ...(isOutOfTime ? [auditFinding('audit-cut-short', isAnyUnseen ? 'warning' : 'info', null, { seconds })] : []),
    ...licenseFindings(evidence),
  ];
}

function outageFindings({ origin, pages, own }: Evidence): Finding[] {
  const asked = pages.filter(({ controls }) => controls.browser.server !== 'not-probed');
  const answers = asked.map(({ controls }) => controls.browser);
  const [first] = answers;
  const isAllBroken = asked.every(
    (page) => isBroken(page) && ![...page.seen.values()].some(({ server }) => server === 'served'),
  );
  const speaksForSite = asked.some(isFrontPage) || own.published.state === 'unreachable';
  if (first === undefined || !isAllBroken || !speaksForSite) return [];
  const args = { origin, outcome: outcomeOf(first) };
  if (answers.every(({ server }) => server === 'not-found'))
    return [auditFinding('site-not-found', 'error', null, args)];
  if (answers.every(({ status }) => status === 503)) return [auditFinding('site-in-maintenance', 'error', null, args)];
  const isDown = answers.every(({ status, failure }) =>
    status === null ? failure !== 'private-address' : status >= 500,
  );
  return isDown ? [auditFinding('site-down', 'error', null, args)] : [];
}

function licenseFindings({ licenses }: Evidence): Finding[] {
  return [...licenses]
    .filter(([, { scopes, outcome }]) => scopes === null && serverVerdict(outcome) !== 'not-probed')
    .map(([url, { outcome }]) =>
      auditFinding('license-unreadable', isKeptOut(outcome) ? 'info' : 'warning', null, { url, outcome }),
    );
}

/** The major search engines that the user has not said are meant to be shut out. */
function wantedEngines({ presets, against }: Plan): string[] {
  if (presets.includes('block-all')) return [];
  const meantAccess = against === null ? null : readSiteAccess(against);
  return MAJOR_SEARCH_ENGINES.filter((token) => meantAccess?.(token) !== 'closed');
}

export function closedSiteFindings({ surveys, home }: Evidence, plan: Plan): Finding[] {
  const published = surveys.get(home)?.published;
  if (published === undefined || !isKnown(published)) return [];
  const agents = wantedEngines(plan).filter((token) => published.rulebook.siteAccess(token) === 'closed');
  return agents.length === 0 ? [] : [auditFinding('site-closed-to-search', 'error', null, { agents })];
}

/** A noindex on every page closes the site as surely as a rule does. */
export function withSiteWideNoindex(findings: Finding[], plan: Plan, search: PlainAnswer): Finding[] {
  const lost = wantedEngines(plan).filter((token) => search.crawlers.closed.includes(token));
  return findings.map((found) =>
    found.code === 'page-noindex' && found.args.agents.some((token) => lost.includes(token))
      ? { ...found, severity: 'error' }
      : found,
  );
}

/** What a stance asks for, and its preset does not bring about. */
export function stanceFindings({ own, proposal: { patch } }: Evidence, presets: readonly PresetName[]): Finding[] {
  if (presets.length === 0 || !isKnown(own.published)) return [];
  const pending = (patch?.edit.presets ?? []).map((preset) =>
    auditFinding('stance-not-applied', 'info', null, { preset }),
  );
  const rulebook = patch === null ? own.published.rulebook : new Rulebook(new TextEncoder().encode(patch.servedText));
  return [...pending, ...presets.flatMap((preset) => shortfallsOf(preset, rulebook))];
}

function shortfallsOf(preset: PresetName, rulebook: Rulebook): Finding[] {
  const notMet = (agents: string[], signal: string | null): Finding[] =>
    agents.length === 0 ? [] : [auditFinding('stance-not-met', 'warning', null, { preset, agents, signal })];
  const welcome = preset === 'allow-ai-search' ? mainCrawlers.filter(isForAiAnswers).map(({ token }) => token) : [];
  const all = PRESETS_THAT_REFUSE_TRAINING.includes(preset) ? mainCrawlers.map(({ token }) => token) : [];
  // A signal speaks only to a crawler that may fetch the page.
  const hearing = (tokens: string[], hears: (signals: Signals) => boolean): string[] =>
    tokens.filter((token) => rulebook.siteAccess(token) !== 'closed' && hears(rulebook.robots.signals('/', token)));
  return [
    ...notMet(
      welcome.filter((token) => rulebook.siteAccess(token) !== 'open'),
      null,
    ),
    ...notMet(
      hearing(welcome, ({ contentSignal }) => contentSignal['ai-input'] === 'no'),
      'Content-Signal: ai-input=no',
    ),
    ...notMet(
      hearing(welcome, ({ contentUsage }) => contentUsage['ai-use'] === 'n'),
      'Content-Usage: ai-use=n',
    ),
    ...notMet(
      hearing(all, ({ contentSignal }) => contentSignal['ai-train'] === 'yes'),
      'Content-Signal: ai-train=yes',
    ),
    ...notMet(
      hearing(all, ({ contentUsage }) => contentUsage['train-ai'] === 'y'),
      'Content-Usage: train-ai=y',
    ),
  ];
}
