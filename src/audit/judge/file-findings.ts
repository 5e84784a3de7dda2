import { compare } from '../../compare/compare.ts';
import { groupBy } from '../../core/collections.ts';
import { parse, ROBOTS_PATH } from '../../core/robots.ts';
import { MAJOR_SEARCH_ENGINES } from '../../crawlers/roles.ts';
import { auditFinding } from '../../messages/en/audit/index.ts';
import type { Finding } from '../../model/finding.ts';
import { cacheLifetime, header } from '../../model/http.ts';
import { outcomeOf } from '../../model/outcome.ts';
import { MOST_ROBOTS_REDIRECTS } from '../../net/robots-file.ts';
import { type Copy, type Evidence, isAbsent, isKnown } from '../evidence.ts';
import type { AuditedCrawler, Plan } from '../plan.ts';
import type { Rulebook } from '../rulebook.ts';
import { copyOf } from './probes.ts';

const HOUR = 3600;

/** What is wrong with how an origin's file is served. */
export function servingFindings(origin: string, copy: Copy): Finding[] {
  const { state, failure, redirects } = copy;
  const url = origin + ROBOTS_PATH;
  const about = { url, outcome: outcomeOf(copy) };
  if (state === 'hidden') return [auditFinding('robots-hidden', 'warning', null, about)];
  if (state === 'unreachable') return [auditFinding('robots-unreachable', 'error', null, about)];
  const found: Finding[] = [];
  if (failure === 'redirect-loop' || failure === 'too-many-redirects') {
    found.push(auditFinding('robots-redirect-loop', 'error', null, { url, isLoop: failure === 'redirect-loop' }));
  } else if (redirects.length > 1) {
    const severity = redirects.length < MOST_ROBOTS_REDIRECTS ? 'info' : 'warning';
    found.push(
      auditFinding('robots-redirect-chain', severity, null, { url, target: copy.url, hops: redirects.length }),
    );
  }
  if (state === 'missing') found.push(auditFinding('robots-missing', isAbsent(copy) ? 'info' : 'warning', null, about));
  return state === 'ok' ? [...found, ...headerFindings(copy)] : found;
}

function* headerFindings({ headers, rulebook }: Copy): Iterable<Finding> {
  const contentType = header(headers, 'content-type').trim();
  if (!/^text\/plain\b/i.test(contentType) && rulebook?.content?.length !== 0)
    yield auditFinding('robots-content-type', contentType ? 'warning' : 'info', null, {
      contentType: contentType || null,
    });
  const lifetime = cacheLifetime(headers) ?? 0;
  if (lifetime > 24 * HOUR)
    yield auditFinding('robots-cached-too-long', 'info', null, { hours: Math.ceil(lifetime / HOUR) });
}

export function subfolderFindings({ subfolder, origin }: Plan, { own, subfolderFile }: Evidence): Finding[] {
  // The root may redirect there, and then it does count.
  if (subfolder === null || own.published.url === subfolder.url.href) return [];
  const isIgnored = subfolder.isTyped || (subfolderFile !== null && !own.published.rulebook?.has(subfolderFile));
  const args = { url: subfolder.url.href, rootUrl: origin + ROBOTS_PATH };
  return isIgnored ? [auditFinding('robots-in-subfolder', 'warning', null, args)] : [];
}

/** Copies that differ only in their text, such as by a time in a comment, are no finding. */
export function differingCopyFindings(evidence: Evidence, agents: readonly AuditedCrawler[]): Finding[] {
  const { published, seen, controls } = evidence.own;
  if (!isKnown(published)) return [];
  const others = agents.flatMap((agent) => {
    const copy = seen.has(agent.token) ? copyOf(evidence, evidence.origin, agent) : null;
    if (!copy?.rulebook || copy.rulebook === published.rulebook) return [];
    const effect = effectOf(published.rulebook.content, copy.rulebook, agent);
    if (effect === null) return [];
    const [isClosed, isClosedInPublic] = [copy.rulebook, published.rulebook].map(
      (one) => one.siteAccess(agent.token) === 'closed',
    );
    const losesSearch =
      copy.state === 'ok' && MAJOR_SEARCH_ENGINES.includes(agent.token) && isClosed && !isClosedInPublic;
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

const comparisons = new WeakMap<Rulebook, ReturnType<typeof compare>>();

function effectOf(
  published: Uint8Array,
  own: Rulebook,
  agent: AuditedCrawler,
): { example: string | null; matters: boolean } | null {
  if (own.content === null) return { example: null, matters: true };
  const comparison = comparisons.get(own) ?? compare(published, own.content);
  comparisons.set(own, comparison);
  if (comparison.verdict !== 'different') return null;
  const [before, token] = [parse(published), agent.token];
  const change = comparison.changes.find(
    ({ path }) => before.isAllowed(path, token) !== own.robots.isAllowed(path, token),
  );
  return { example: change?.path ?? null, matters: change !== undefined };
}
