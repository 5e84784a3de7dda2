import { groupBy } from '../../core/collections.ts';
import { findCrawler } from '../../crawlers/registry.ts';
import { auditFinding } from '../../messages/en/audit/index.ts';
import type { PageUses, Reason } from '../../model/audit-uses.ts';
import type { Finding } from '../../model/finding.ts';
import type { Asset } from '../../page/scan.ts';
import type { Signal } from '../../page/signals.ts';
import { checkedAssets, type Evidence, isFrontPage, isKnown, originOf, type PageSeen } from '../evidence.ts';
import type { AuditedCrawler } from '../plan.ts';
import { isNotPublic } from '../same-site.ts';
import { type Probe, viewOf } from './probes.ts';
import { merged } from './reasons.ts';
import { tokensOf } from './server-findings.ts';
import { addressedTo } from './signals.ts';
import type { Probed } from './uses.ts';

const EXAMPLES = 5;
/** Who fetches each kind of file. */
const FETCHERS: Record<Asset['kind'], string[]> = {
  code: ['Googlebot'],
  preview: ['Twitterbot', 'facebookexternalhit'],
  icon: ['Googlebot-Image'],
  image: ['Googlebot-Image'],
};

/** What one page says and refers to. `probes` are those of every judged crawler at it. */
export function pageFindings({ evidence, now }: Probed, probes: readonly Probe[], uses: PageUses): Finding[] {
  const googlebot = probes.find(({ agent }) => agent.token === 'Googlebot');
  const main = probes.filter(({ agent }) => agent.userAgent !== null || agent.crawler?.main);
  if (googlebot === undefined) return [];
  const view = viewOf(evidence, googlebot);
  return [
    ...redirectFindings(main),
    ...directiveFindings(evidence, main, now),
    ...restrictionFindings(uses),
    ...scriptFindings(uses),
    ...assetFindings(evidence, view, isFrontPage(uses)),
    ...(googlebot.result.rules === 'allowed' ? canonicalFindings(evidence, googlebot.agent, view, now) : []),
  ];
}

function directiveFindings(evidence: Evidence, probes: readonly Probe[], now: string): Finding[] {
  const noted = probes.flatMap((probe) => {
    const { agent, result } = probe;
    const view = viewOf(evidence, probe);
    // Every search engine heeds a rule for all. The answers tell what it means to the others.
    const isForAll = ({ name, scope }: Signal): boolean =>
      scope === null && probe.page.controls.browser.signals.some((shown) => shown.name === name);
    const signals = addressedTo(agent, view, now).filter(
      (one) => agent.crawler?.purpose === 'search' || (agent.crawler?.purpose === 'ai-search' && !isForAll(one)),
    );
    const signal = signals.find(({ name }) => name === 'noindex') ?? signals.find(({ name }) => name === 'nosnippet');
    // Without a rule it is an outage that closes the page, and that has its own finding.
    const isClosed = result.rules === 'disallowed' && result.rule !== null;
    if (signal === undefined || (isClosed && signal.name === 'nosnippet')) return [];
    const code = isClosed ? 'noindex-behind-disallow' : signal.name === 'noindex' ? 'page-noindex' : 'page-nosnippet';
    return [
      {
        token: agent.token,
        code,
        url: view.url,
        place: signal.written.place === 'header' ? 'header' : 'meta',
      } as const,
    ];
  });
  return [...groupBy(noted, ({ code, place }) => code + place).values()].map((alike) => {
    const [{ code, place, url }] = alike;
    return auditFinding(code, 'warning', null, { agents: alike.map(({ token }) => token), url, place });
  });
}

const quoteReasons = ({ operators }: PageUses): Reason[] =>
  merged(operators.flatMap(({ quote }) => quote?.reasons ?? []));

/** Other tags and headers that cost AI answers. They are mostly meant, but a date that has passed is easily forgotten. */
function restrictionFindings(uses: PageUses): Finding[] {
  const restrictions = quoteReasons(uses).flatMap(({ args }) =>
    'signal' in args && args.place !== 'robots' && !/noindex|none|nosnippet|max-snippet:0/.test(args.signal)
      ? [args]
      : [],
  );
  return [...groupBy(restrictions, ({ signal }) => signal).values()].map(([{ signal, place }]) =>
    auditFinding('page-restricts-use', signal.includes('unavailable_after') ? 'warning' : 'info', null, {
      url: uses.url,
      signal,
      place,
    }),
  );
}

function scriptFindings(uses: PageUses): Finding[] {
  const agents =
    quoteReasons(uses)
      .find(({ code }) => code === 'needs-scripts')
      ?.args.agents.filter((token) => findCrawler(token)?.main) ?? [];
  return agents.length === 0 ? [] : [auditFinding('page-needs-scripts', 'warning', null, { agents, url: uses.url })];
}

function redirectFindings(probes: readonly Probe[]): Finding[] {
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

function isClosedTo({ published, surveys }: Evidence, url: string, token: string): boolean {
  const copy = published.get(originOf(url)) ?? surveys.get(originOf(url))?.published;
  return copy !== undefined && isKnown(copy) && !copy.rulebook.robots.isAllowed(url, token);
}

/** A fetcher that may not have the page has no use for its files. */
function assetFindings(evidence: Evidence, view: PageSeen, isFront: boolean): Finding[] {
  const { url } = view;
  return [...groupBy(checkedAssets(view), ({ kind }) => kind)].flatMap(([kind, assets]) => {
    const fetchers = FETCHERS[kind].filter(
      (token) => !isClosedTo(evidence, url, kind === 'icon' ? 'Googlebot' : token),
    );
    const files = [...new Set(assets.map((asset) => asset.url))];
    const closed = files.filter((file) => fetchers.some((token) => isClosedTo(evidence, file, token)));
    // The site has one icon in search results, which is taken from its front page, and any of those on offer will do.
    if (closed.length === 0 || (kind === 'icon' && (!isFront || closed.length < files.length))) return [];
    const args = { url, count: closed.length, examples: closed.slice(0, EXAMPLES) };
    if (kind === 'code') return auditFinding('page-assets-blocked', 'warning', null, args);
    const agents = fetchers.filter((token) => closed.some((file) => isClosedTo(evidence, file, token)));
    return auditFinding('page-image-blocked', 'warning', null, { ...args, agents, kind });
  });
}

function canonicalFindings(evidence: Evidence, googlebot: AuditedCrawler, view: PageSeen, now: string): Finding[] {
  const { url, canonical: target } = view;
  if (target === null || target === url) return [];
  if (isNotPublic(new URL(target), new URL(url)))
    return [auditFinding('canonical-not-public', 'warning', null, { url, target })];
  const seen = evidence.canonicals.get(target);
  const saysNoindex = (page: PageSeen): boolean =>
    addressedTo(googlebot, page, now).some(({ name }) => name === 'noindex');
  const cause = isClosedTo(evidence, target, 'Googlebot') ? 'disallowed' : seen && saysNoindex(seen) ? 'noindex' : null;
  return cause === null || saysNoindex(view)
    ? []
    : [auditFinding('canonical-closed', 'warning', null, { url, target, cause })];
}
