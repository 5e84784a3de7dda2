import { groupBy } from '../../core/collections.ts';
import { mainCrawlers } from '../../crawlers/registry.ts';
import { MAJOR_SEARCH_ENGINES } from '../../crawlers/roles.ts';
import { auditFinding } from '../../messages/en/audit/index.ts';
import type { Finding } from '../../model/finding.ts';
import { outcomeOf } from '../../model/outcome.ts';
import { type Copy, type Evidence, isKnown, otherBrowserCopy } from '../evidence.ts';
import type { AuditedCrawler } from '../plan.ts';
import type { Rulebook } from '../rulebook.ts';
import { copyOf, isKeptFromAll } from './copies.ts';
import { Difference } from './difference.ts';
import type { Probe } from './probes.ts';
import { tokensOf } from './server-findings.ts';

/** Copies that differ only in their text, such as by a time in a comment, are no finding. */
export function differingCopyFindings(evidence: Evidence, agents: readonly AuditedCrawler[]): Finding[] {
  const { published, seen, controls } = evidence.own;
  if (!isKnown(published)) return [];
  const differences = new Map<Rulebook, Difference>();
  const others = agents.flatMap((agent) => {
    const copy = seen.has(agent.token) ? copyOf(evidence, evidence.origin, agent) : null;
    if (!copy?.rulebook || copy.rulebook === published.rulebook) return [];
    const difference = differences.get(copy.rulebook) ?? new Difference(published.rulebook, copy.rulebook);
    differences.set(copy.rulebook, difference);
    const example = copy.state === 'unreachable' ? null : difference.exampleFor(agent.token);
    const effect = { example, matters: copy.state === 'unreachable' || example !== null };
    if (!effect.matters && difference.isNone) return [];
    const isClosed = (rulebook: Rulebook): boolean => rulebook.siteAccess(agent.token) === 'closed';
    const losesSearch =
      copy.state === 'ok' &&
      MAJOR_SEARCH_ENGINES.includes(agent.token) &&
      isClosed(copy.rulebook) &&
      !isClosed(published.rulebook);
    return [{ token: agent.token, outcome: outcomeOf(copy), gets: meaningOf(copy), losesSearch, ...effect }];
  });
  const bot = controls['unknown-bot'];
  const keyOf = ({ outcome, gets, matters }: (typeof others)[number]): string =>
    JSON.stringify([outcome, gets, matters]);
  return [...groupBy(others, keyOf).values()].map((alike) => {
    const [{ outcome, gets, example, matters }] = alike;
    // A wall against every unverified bot may well serve the real ones.
    const isAnyBot = gets !== 'other-rules' && bot.status === outcome.status && bot.state !== published.state;
    const args = { agents: alike.map(({ token }) => token), outcome, gets, example };
    const severity = alike.some(({ losesSearch }) => losesSearch) ? 'error' : matters && !isAnyBot ? 'warning' : 'info';
    return auditFinding('robots-differs-by-crawler', severity, null, args);
  });
}

function meaningOf({ state }: Copy): 'other-rules' | 'no-rules' | 'closed-site' {
  return state === 'ok' ? 'other-rules' : state === 'unreachable' ? 'closed-site' : 'no-rules';
}

/** Rules that change from one request to the next, for the same client. */
export function varyingFindings({ own }: Evidence): Finding[] {
  const [first, second] = [own.published.rulebook, otherBrowserCopy(own)?.rulebook];
  if (!first || !second) return [];
  const difference = new Difference(first, second);
  const example = mainCrawlers.map(({ token }) => difference.exampleFor(token)).find((path) => path !== null);
  return example === undefined ? [] : [auditFinding('robots-varies', 'warning', null, { example })];
}

/** A crawler that is meant to stay out, and is refused so thoroughly that it cannot read that. */
export function unreadFindings(evidence: Evidence, probes: readonly Probe[]): Finding[] {
  const kept = probes.filter(
    ({ agent, page, obstacle, result }) =>
      page === evidence.pages[0] &&
      obstacle === 'blocked' &&
      result.rules === 'disallowed' &&
      isKeptFromAll(evidence, evidence.own, agent),
  );
  return kept.length === 0 ? [] : [auditFinding('robots-refused-to-crawler', 'info', null, { agents: tokensOf(kept) })];
}
