import { groupBy } from '../../core/collections.ts';
import { auditFinding } from '../../messages/en/audit/index.ts';
import type { Finding } from '../../model/finding.ts';
import type { Directive } from '../directives.ts';
import { type Evidence, isKnown, ownAssets, type PageSeen } from '../evidence.ts';
import type { Probe } from './probes.ts';
import { tokensOf } from './server-findings.ts';

const EXAMPLES = 5;

/** The page as a crawler sees it: its own answer, or the browser's where it was not served as itself. */
function viewOf({ seen, page, obstacle }: Probe): PageSeen {
  return seen?.server === 'served' && obstacle === null ? seen : page.controls.browser;
}

/** Only search engines say that they heed a rule for all. Others count where they are named. */
export function directiveFor(visit: Probe, rule: Directive['rule']): Directive | undefined {
  const { token, crawler } = visit.agent;
  const indexes = crawler?.purpose === 'search' || crawler?.purpose === 'ai-search';
  return viewOf(visit).directives.find(
    (one) => one.rule === rule && (one.token === null ? crawler?.purpose === 'search' : indexes && one.token === token),
  );
}

/** `probes` are those at one page. */
export function directiveFindings(probes: readonly Probe[]): Finding[] {
  const noted = probes.flatMap((visit) => {
    const directive = directiveFor(visit, 'noindex') ?? directiveFor(visit, 'nosnippet');
    if (directive === undefined) return [];
    // Without a rule it is an outage that closes the page, and that has its own finding.
    const isClosed = visit.result.rules === 'disallowed' && visit.result.rule !== null;
    if (isClosed && directive.rule === 'nosnippet') return [];
    const code = isClosed ? 'noindex-behind-disallow' : (`page-${directive.rule}` as const);
    return [{ visit, code, place: directive.place } as const];
  });
  return [...groupBy(noted, ({ code, place }) => code + place).values()].map((alike) => {
    const [{ code, place, visit }] = alike;
    const agents = tokensOf(alike.map((one) => one.visit));
    return auditFinding(code, 'warning', null, { agents, url: viewOf(visit).url, place });
  });
}

/** `probes` are those at one page. */
export function redirectFindings(probes: readonly Probe[]): Finding[] {
  const stopped = probes.filter(
    ({ agent, result: { rules, rule, url }, obstacle }) =>
      agent.crawler?.purpose === 'search' &&
      rules === 'disallowed' &&
      rule &&
      rule.url !== url &&
      obstacle !== 'redirected',
  );
  return [...groupBy(stopped, ({ result }) => result.rule?.url ?? '')].map(([target, alike]) =>
    auditFinding('redirect-target-disallowed', 'warning', null, {
      agents: tokensOf(alike),
      url: alike[0].page.url,
      target,
    }),
  );
}

export function assetFindings({ published }: Evidence, googlebot: Probe): Finding[] {
  if (googlebot.result.rules !== 'allowed') return [];
  const view = viewOf(googlebot);
  const blocked = ownAssets(view).filter(({ origin, href }) => {
    const copy = published.get(origin);
    return copy !== undefined && isKnown(copy) && !copy.rulebook.robots.isAllowed(href, 'Googlebot');
  });
  const args = { url: view.url, count: blocked.length, examples: blocked.slice(0, EXAMPLES).map(String) };
  return blocked.length === 0 ? [] : [auditFinding('page-assets-blocked', 'warning', null, args)];
}
