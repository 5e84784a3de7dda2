import { groupBy } from '../../core/collections.ts';
import { mayIgnoreRobots } from '../../crawlers/roles.ts';
import { auditFinding } from '../../messages/en/audit/index.ts';
import type { Finding } from '../../model/finding.ts';
import { isRateLimited, outcomeOf } from '../../model/outcome.ts';
import { type Evidence, isFrontPage, isSampled, type PageSeen, type PageSurvey } from '../evidence.ts';
import { copyOf } from './copies.ts';
import { isBroken, type Probe, unservedControls } from './probes.ts';

export const tokensOf = (probes: readonly Probe[]): string[] => probes.map(({ agent }) => agent.token);

/** `probes` are those of the chosen crawlers, at every page. */
export function serverFindings(evidence: Evidence, probes: readonly Probe[]): Finding[] {
  const paced = probes.filter(({ obstacle, seen, page, agent }) => {
    const answer = seen ?? page.controls.browser;
    return (
      agent.userAgent !== null && (obstacle === 'pace' || seen === null) && isRateLimited(answer) && !isBroken(page)
    );
  });
  const atPages = evidence.pages.flatMap((page) => {
    const here = probes.filter((one) => one.page === page);
    return [
      ...controlFindings(evidence, page, here),
      ...obstacleFindings(evidence, here),
      ...notEnforced(evidence, here),
    ];
  });
  if (paced.length === 0) return atPages;
  return [...atPages, auditFinding('rate-limited', 'info', null, { agents: [...new Set(tokensOf(paced))] })];
}

function controlFindings(evidence: Evidence, page: PageSurvey, probes: readonly Probe[]): Finding[] {
  const { url } = page;
  const { browser } = page.controls;
  const about = { url, outcome: outcomeOf(browser) };
  if (page.withCookies?.server === 'served' && isBroken(page))
    return [auditFinding('redirect-needs-cookies', isFrontPage(page) ? 'error' : 'warning', null, { url })];
  if (browser.server === 'error' && page.controls['unknown-bot'].server !== 'served') {
    // A site that is down has its finding already.
    const { state, failure } = evidence.own.published;
    const isDown = state === 'unreachable' && browser.status === null && failure === browser.failure;
    return isDown ? [] : [auditFinding('page-unreachable', 'warning', null, about)];
  }
  const isMissing = browser.server === 'not-found';
  const found = isMissing ? [notFound(page)] : [];
  const refused = unservedControls(page).filter(
    ({ seen }) => seen.failure !== 'out-of-time' && !(isMissing && seen.server === 'not-found'),
  );
  const alike = probes.filter(({ obstacle }) => obstacle === 'control-too');
  const [first] = refused;
  if (first === undefined || (alike.length === 0 && isRateLimited(first.seen))) return found;
  // Only a wall against bots as such is likely to stop real crawlers too.
  const stopsBots = first.control === 'unknown-bot' && !first.isLate && alike.some(isAllowed);
  const args = {
    url,
    agents: tokensOf(alike),
    controls: refused.map(({ control }) => control),
    outcome: outcomeOf(first.seen),
    isLate: first.isLate,
  };
  return [...found, auditFinding('control-refused', stopsBots ? 'warning' : 'info', null, args)];
}

function notFound(page: PageSurvey): Finding {
  const args = { url: page.url, outcome: outcomeOf(page.controls.browser) };
  if (isSampled(page)) return auditFinding('sitemap-page-not-found', 'info', null, args);
  return auditFinding('page-not-found', page.chosenBy === 'home' ? 'warning' : 'info', null, args);
}

const isAllowed = ({ result }: Probe): boolean => result.rules === 'allowed';

/** By the file that the owner publishes. A crawler that is refused that file too, and closed out by it, is no surprise. */
function isMeantToEnter({ own }: Evidence, { agent, page }: Probe): boolean {
  const { state, rulebook } = own.published;
  return state === 'unreachable' || (rulebook?.robots.isAllowed(page.url, agent.token) ?? true);
}

function obstacleFindings(evidence: Evidence, probes: readonly Probe[]): Finding[] {
  const hindered = probes.filter(
    (one) =>
      one.obstacle !== null && (isAllowed(one) || one.obstacle === 'redirected') && isMeantToEnter(evidence, one),
  );
  const keyOf = ({ obstacle, seen }: Probe): string =>
    JSON.stringify([obstacle, seen && outcomeOf(seen), obstacle === 'redirected' && seen?.url.replace(/\?.*/, '')]);
  return [...groupBy(hindered, keyOf).values()].flatMap((alike) => {
    const [first] = alike;
    return (first.seen && obstacleFinding(first, first.seen, tokensOf(alike))) ?? [];
  });
}

function obstacleFinding({ obstacle, page }: Probe, seen: PageSeen, agents: string[]): Finding | null {
  const about = { agents, url: page.url };
  const outcome = outcomeOf(seen);
  switch (obstacle) {
    case 'blocked': {
      if (isRateLimited(seen)) return auditFinding('crawler-rate-limited', 'warning', null, about);
      const vendor = seen.wall?.vendor ?? seen.vendorInFront ?? page.controls.browser.vendorInFront;
      return auditFinding('server-blocks-allowed-crawler', 'warning', null, { ...about, outcome, vendor });
    }
    case 'unverified':
      return auditFinding('refusal-unverified', 'info', null, { ...about, outcome });
    case 'failure':
      return auditFinding('server-fails-for-crawler', 'warning', null, { ...about, outcome });
    case 'redirected':
      return auditFinding('crawler-redirected', 'warning', null, { ...about, target: seen.url });
    case 'empty': {
      const sizes = { bytes: seen.size, browserBytes: page.controls.browser.size };
      return auditFinding('crawler-gets-empty-page', 'warning', null, { ...about, ...sizes });
    }
    default:
      return null;
  }
}

function notEnforced(evidence: Evidence, probes: readonly Probe[]): Finding[] {
  const free = probes.filter(
    ({ agent, result }) =>
      result.agreement === 'not-enforced' &&
      agent.crawler !== null &&
      mayIgnoreRobots(agent.crawler) &&
      copyOf(evidence, evidence.origin, agent)?.state !== 'unreachable',
  );
  const [first] = free;
  return first
    ? [auditFinding('disallow-not-enforced', 'info', null, { agents: tokensOf(free), url: first.page.url })]
    : [];
}
