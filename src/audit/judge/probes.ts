import type { PageResult, Visit } from '../../model/audit-report.ts';
import type { Agreement, Control, RulesVerdict, ServerVerdict } from '../../model/audit-verdicts.ts';
import { isKeptOut, isRateLimited, outcomeOf } from '../../model/outcome.ts';
import {
  type Copy,
  type Evidence,
  hopsOf,
  isAnswered,
  isKnown,
  type PageSeen,
  type PageSurvey,
  posesAsPhone,
  type RobotsSurvey,
  shortfallOf,
} from '../evidence.ts';
import type { AuditedCrawler } from '../plan.ts';

/** Firewalls know these crawlers' addresses, and refuse anyone else who gives their names. */
const VERIFIED_BY_ADDRESS: readonly string[] = ['Googlebot', 'bingbot', 'Applebot'];

/** Why a crawler did not get the page that a browser gets. */
export type Obstacle =
  'blocked' | 'unverified' | 'control-too' | 'pace' | 'failure' | 'chance' | 'redirected' | 'empty';

/** One crawler at one page. */
export interface Probe {
  agent: AuditedCrawler;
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

/** The name whose requests bring an agent its pages: Googlebot's for Google-Extended. */
const fetcherOf = ({ token, crawler }: AuditedCrawler): string => crawler?.controlsUseOf[0] ?? token;

/** The copy that a crawler's rules come from: its own, unless that may be owed to the audit's pace or to chance. */
function receivedCopy({ seen, rechecks, published }: RobotsSurvey, token: string, isFlaky: boolean): Copy {
  const own = seen.get(token);
  if (own === undefined || isAnswered(own)) return own ?? published;
  const mayBeOwedToPace = isRateLimited(own) || rechecks.some((again) => !isAnswered(again.seen));
  const mayBeChance = own.state === 'unreachable' && isFlaky;
  return mayBeOwedToPace || mayBeChance || !isKnown(published) ? published : own;
}

export function copyOf({ surveys, pages, isFlaky }: Evidence, origin: string, agent: AuditedCrawler): Copy | null {
  const atOrigin = surveys.get(origin);
  if (atOrigin === undefined) return null;
  const fetcher = fetcherOf(agent);
  const own = receivedCopy(atOrigin, fetcher, isFlaky);
  const isTakenForImpostor =
    VERIFIED_BY_ADDRESS.includes(fetcher) &&
    (isKeptOut(own) || own.state !== 'ok') &&
    pages.every(({ seen }) => seen.get(fetcher)?.server !== 'served');
  return isTakenForImpostor ? atOrigin.published : own;
}

export function probeOf(evidence: Evidence, page: PageSurvey, agent: AuditedCrawler): Probe {
  const seen = page.seen.get(agent.token) ?? null;
  const fetched = page.seen.get(fetcherOf(agent));
  // A crawler that is stopped early would otherwise go where the browser went.
  const route =
    fetched !== undefined && (fetched.server === 'served' || fetched.hops.length > 1) ? fetched : page.controls.browser;
  const { rules, rule, assumed } = judgeHops(evidence, hopsOf(route), agent);
  const obstacle = seen === null ? null : obstacleOf(page, agent, seen, evidence.isFlaky);
  const { url, server: answered, ...details } = visitOf(page.url, seen);
  // Dropping the connection is a common way to refuse a name.
  const server = answered === 'error' && (obstacle === 'blocked' || obstacle === 'unverified') ? 'refused' : answered;
  const agreement = agent.userAgent === null ? 'not-applicable' : agreementOf(rules, server, obstacle);
  return { agent, page, seen, obstacle, result: { url, rules, server, agreement, ...details, rule, assumed } };
}

/** A crawler gets to a page only if each hop is open by its own host's file. */
function judgeHops(
  evidence: Evidence,
  hops: string[],
  agent: AuditedCrawler,
): Pick<PageResult, 'rules' | 'rule' | 'assumed'> {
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

function obstacleOf(page: PageSurvey, agent: AuditedCrawler, seen: PageSeen, isFlaky: boolean): Obstacle | null {
  if (seen.server === 'served') return lastingShortfall(page, agent, seen);
  if (isRateLimited(seen)) return 'pace';
  const unserved = unservedControls(page).map((control) => control.seen);
  if (seen.server === 'not-found' && page.controls.browser.server === 'not-found') return null;
  // On a page that does not exist, a control's 404 shows that it got past any firewall.
  const isMissing = page.controls.browser.server === 'not-found';
  if (unserved.some(({ server }) => !(isMissing && server === 'not-found'))) return 'control-too';
  if (seen.server === 'error' && isFlaky) return 'chance';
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

/** How a served crawler fares worse than people do. Null also where the page varies by itself. */
function lastingShortfall(page: PageSurvey, agent: AuditedCrawler, seen: PageSeen): Obstacle | null {
  const { browser } = page.controls;
  const browserAgain = page.rechecks.filter(({ control }) => control === 'browser');
  if (browserAgain.some((again) => shortfallOf(again.seen, browser) !== null)) return null;
  const isLikePhone =
    page.mobile?.server === 'served' && posesAsPhone(agent) && shortfallOf(seen, page.mobile) === null;
  return isLikePhone ? null : shortfallOf(seen, browser);
}

/** The controls that were not served, at first or when asked again. */
export function unservedControls(page: PageSurvey): { control: Control; seen: PageSeen; isLate: boolean }[] {
  return (['browser', 'unknown-bot'] as const).flatMap((control) => {
    const first = page.controls[control];
    const later = page.rechecks.filter((again) => again.control === control).map(({ seen }) => seen);
    const seen = [first, ...later].find(({ server }) => server !== 'served');
    return seen === undefined ? [] : [{ control, seen, isLate: seen !== first }];
  });
}
