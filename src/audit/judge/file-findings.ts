import { compare } from '../../compare/compare.ts';
import { groupBy } from '../../core/collections.ts';
import { ROBOTS_PATH } from '../../core/matcher.ts';
import { operators } from '../../crawlers/operators.ts';
import { MAJOR_SEARCH_ENGINES } from '../../crawlers/roles.ts';
import { MOST_ROBOTS_REDIRECTS } from '../../fetch/robots-answer.ts';
import { auditFinding } from '../../messages/en/audit/index.ts';
import type { Finding } from '../../model/finding.ts';
import { cacheLifetime, header } from '../../model/http.ts';
import { outcomeOf } from '../../model/outcome.ts';
import { type Copy, type Evidence, isAbsent, isKnown, isSwallowed } from '../evidence.ts';
import type { AuditedCrawler, Plan } from '../plan.ts';
import { Rulebook } from '../rulebook.ts';
import { copyOf, isKeptFromAll, otherBrowserCopy } from './copies.ts';
import type { Probe } from './probes.ts';
import { tokensOf } from './server-findings.ts';

const HOUR = 3600;
const CRAWLING_ON = operators.filter(({ whenRobotsFails }) => whenRobotsFails?.crawls).map(({ name }) => name);

/** What is wrong with how an origin's file is served. */
export function servingFindings(origin: string, copy: Copy): Finding[] {
  const { state, failure, redirects } = copy;
  const url = origin + ROBOTS_PATH;
  const about = { url, outcome: outcomeOf(copy) };
  if (state === 'hidden') return [auditFinding('robots-hidden', 'warning', null, about)];
  if (state === 'unreachable')
    return [auditFinding('robots-unreachable', 'error', null, { ...about, crawlingOn: CRAWLING_ON })];
  const found: Finding[] = [];
  if (failure === 'redirect-loop' || failure === 'too-many-redirects') {
    found.push(auditFinding('robots-redirect-loop', 'error', null, { url, isLoop: failure === 'redirect-loop' }));
  } else if (redirects.length > 1) {
    const severity = redirects.length < MOST_ROBOTS_REDIRECTS ? 'info' : 'warning';
    found.push(
      auditFinding('robots-redirect-chain', severity, null, { url, target: copy.url, hops: redirects.length }),
    );
  }
  if (isSwallowed(copy)) found.push(auditFinding('robots-redirected-away', 'warning', null, { url, target: copy.url }));
  else if (state === 'missing')
    found.push(auditFinding('robots-missing', isAbsent(copy) ? 'info' : 'warning', null, about));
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
  const isIgnored =
    subfolder.isTyped || (subfolderFile !== null && !own.published.rulebook?.equals(new Rulebook(subfolderFile)));
  const args = { url: subfolder.url.href, rootUrl: origin + ROBOTS_PATH };
  return isIgnored ? [auditFinding('robots-in-subfolder', 'warning', null, args)] : [];
}

/** Copies that differ only in their text, such as by a time in a comment, are no finding. */
export function differingCopyFindings(evidence: Evidence, agents: readonly AuditedCrawler[]): Finding[] {
  const { published, seen, controls } = evidence.own;
  if (!isKnown(published)) return [];
  const paths = new Map<Rulebook, string[] | null>();
  const others = agents.flatMap((agent) => {
    const copy = seen.has(agent.token) ? copyOf(evidence, evidence.origin, agent) : null;
    if (!copy?.rulebook || copy.rulebook === published.rulebook) return [];
    if (!paths.has(copy.rulebook)) paths.set(copy.rulebook, changedPaths(published.rulebook, copy.rulebook));
    const effect = effectOn(agent, published.rulebook, copy.rulebook, paths.get(copy.rulebook) ?? null);
    if (effect === null) return [];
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

/** Paths whose verdict differs for some crawler. Null where the two behave alike. */
function changedPaths(published: Rulebook, own: Rulebook): string[] | null {
  if (own.content === null) return [];
  const { verdict, changes } = compare(published.content ?? '', own.content);
  return verdict === 'different' ? changes.map(({ path }) => path) : null;
}

function effectOn(
  { token }: AuditedCrawler,
  published: Rulebook,
  own: Rulebook,
  paths: string[] | null,
): { example: string | null; matters: boolean } | null {
  if (paths === null) return null;
  const example = paths.find((path) => published.robots.isAllowed(path, token) !== own.robots.isAllowed(path, token));
  return { example: example ?? null, matters: own.content === null || example !== undefined };
}

/** Rules that change from one request to the next, for the same client. */
export function varyingFindings({ own }: Evidence): Finding[] {
  const [first, second] = [own.published.rulebook?.content, otherBrowserCopy(own)?.rulebook?.content];
  if (!first || !second) return [];
  const { changes, complete } = compare(first, second);
  return changes.length === 0 && complete
    ? []
    : [auditFinding('robots-varies', 'warning', null, { example: changes[0]?.path ?? null })];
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
