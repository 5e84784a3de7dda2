import type { PageResult, Visit } from '../model/audit-report.ts';
import type { Agreement, RulesVerdict, ServerVerdict } from '../model/audit-verdicts.ts';
import { isKeptOut, isRateLimited, outcomeOf } from '../net/answer.ts';
import { type Oddity, oddityOf, type PageSeen, type PageSurvey, unservedControls } from './page-survey.ts';
import type { Agent } from './plan.ts';
import type { Copy, OriginCopies } from './robots-copies.ts';

/** Firewalls know these crawlers' addresses, and refuse anyone else who gives their names. */
const VERIFIED_BY_ADDRESS: readonly string[] = ['Googlebot', 'bingbot', 'Applebot'];

export interface Evidence {
  origin: string;
  pages: PageSurvey[];
  /** For the site, and for each origin that a page's redirects pass. */
  copies: Map<string, OriginCopies>;
}

/** Why a crawler did not get the page that a browser gets. */
export type Obstacle = 'blocked' | 'unverified' | 'control-too' | 'pace' | 'failure' | 'chance' | Oddity;

/** One crawler at one page. */
export interface Encounter {
  agent: Agent;
  page: PageSurvey;
  /** Its own answer. Null where it sent no request. */
  seen: PageSeen | null;
  obstacle: Obstacle | null;
  result: PageResult;
}

export function visitOf(url: string, seen: PageSeen | null): Visit {
  if (seen === null) return { url, server: 'not-probed', status: null, failure: null, wall: null, redirectedTo: null };
  return { url, server: seen.server, ...outcomeOf(seen), redirectedTo: seen.hops.length > 1 ? seen.url : null };
}

/** The addresses that were really requested. */
export function hopsOf({ hops, failure }: PageSeen): string[] {
  return failure === 'private-address' && hops.length > 1 ? hops.slice(0, -1) : hops;
}

/** The name whose requests bring an agent its pages: Googlebot's for Google-Extended. */
const fetcherOf = ({ token, crawler }: Agent): string => crawler?.controlsUseOf[0] ?? token;

export function copyOf({ copies, pages }: Evidence, origin: string, agent: Agent): Copy | null {
  const atOrigin = copies.get(origin);
  if (atOrigin === undefined) return null;
  const fetcher = fetcherOf(agent);
  const own = atOrigin.copyFor(fetcher);
  const isTakenForImpostor =
    VERIFIED_BY_ADDRESS.includes(fetcher) &&
    (isKeptOut(own) || own.state !== 'ok') &&
    pages.every(({ seen }) => seen.get(fetcher)?.server !== 'served');
  return isTakenForImpostor ? atOrigin.published : own;
}

export function encounter(evidence: Evidence, page: PageSurvey, agent: Agent): Encounter {
  const seen = page.seen.get(agent.token) ?? null;
  const fetched = page.seen.get(fetcherOf(agent));
  // A crawler that is stopped early would otherwise go where the browser went.
  const route =
    fetched !== undefined && (fetched.server === 'served' || fetched.hops.length > 1) ? fetched : page.controls.browser;
  const { rules, rule, assumed } = judgeHops(evidence, hopsOf(route), agent);
  const obstacle = seen === null ? null : obstacleOf(page, agent, seen);
  const { url, server: answered, ...details } = visitOf(page.url, seen);
  // Dropping the connection is a common way to refuse a name.
  const server = answered === 'error' && (obstacle === 'blocked' || obstacle === 'unverified') ? 'refused' : answered;
  const agreement = agent.userAgent === null ? 'not-applicable' : agreementOf(rules, server, obstacle);
  return { agent, page, seen, obstacle, result: { url, rules, server, agreement, ...details, rule, assumed } };
}

/** A crawler gets to a page only if each hop is open by its own host's file. */
function judgeHops(evidence: Evidence, hops: string[], agent: Agent): Pick<PageResult, 'rules' | 'rule' | 'assumed'> {
  const verdicts = hops.map((url) => {
    const rulebook = copyOf(evidence, new URL(url).origin, agent)?.rulebook;
    if (!rulebook) return { rules: 'unknown' as const, rule: null, assumed: false };
    const { allowed, rule, assumed } = rulebook.robots.explain(url, agent.token);
    return { rules: allowed ? ('allowed' as const) : ('disallowed' as const), rule: rule && { ...rule, url }, assumed };
  });
  return (
    verdicts.find(({ rules }) => rules === 'disallowed') ??
    verdicts.find(({ rules }) => rules === 'unknown') ??
    verdicts.at(-1) ?? { rules: 'unknown', rule: null, assumed: false }
  );
}

function obstacleOf(page: PageSurvey, agent: Agent, seen: PageSeen): Obstacle | null {
  if (seen.server === 'served') return oddityOf(page, agent, seen);
  if (isRateLimited(seen)) return 'pace';
  const unserved = unservedControls(page).map((control) => control.seen);
  if (seen.server === 'not-found' && page.controls.browser.server === 'not-found') return null;
  // On a page that does not exist, a control's 404 shows that it got past any firewall.
  const isMissing = page.controls.browser.server === 'not-found';
  if (unserved.some(({ server }) => !(isMissing && server === 'not-found'))) return 'control-too';
  if (seen.server === 'error' && page.isFlaky()) return 'chance';
  if (seen.server === 'error' && seen.failure !== 'connection-closed') return 'failure';
  return VERIFIED_BY_ADDRESS.includes(agent.token) ? 'unverified' : 'blocked';
}

function agreementOf(rules: RulesVerdict, server: ServerVerdict, obstacle: Obstacle | null): Agreement {
  if (rules === 'unknown' || server === 'not-probed') return 'inconclusive';
  if (obstacle === 'blocked') return rules === 'allowed' ? 'server-blocks' : 'agree';
  if (obstacle !== null) return 'inconclusive';
  if (server === 'not-found') return 'not-applicable';
  return rules === 'allowed' ? 'agree' : 'not-enforced';
}
