import { ROBOTS_PATH } from '../../core/matcher.ts';
import { operators } from '../../crawlers/operators.ts';
import { MOST_ROBOTS_REDIRECTS } from '../../fetch/robots-answer.ts';
import { auditFinding } from '../../messages/en/audit/index.ts';
import type { Finding } from '../../model/finding.ts';
import { cacheLifetime, header } from '../../model/http.ts';
import { outcomeOf } from '../../model/outcome.ts';
import { type Copy, type Evidence, isAbsent, isSwallowed } from '../evidence.ts';
import type { Plan } from '../plan.ts';
import { Rulebook } from '../rulebook.ts';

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
