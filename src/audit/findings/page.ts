import { groupBy } from '../../core/collections.ts';
import { auditFinding } from '../../messages/en/audit/index.ts';
import type { Finding } from '../../model/finding.ts';
import type { Directive } from '../directives.ts';
import type { Encounter } from '../judge.ts';
import type { PageSeen } from '../page-survey.ts';
import { isKnown, type RobotsCopies } from '../robots-copies.ts';
import { isSameSite } from '../same-site.ts';
import { tokensOf } from './server.ts';

const EXAMPLES = 5;
const MOST_ASSET_HOSTS = 5;
/** Cloudflare adds these scripts by itself, and advises closing them to crawlers. */
const ADDED_BY_CDN = '/cdn-cgi/';

/** The page as a crawler sees it: its own answer, or the browser's where it was not served as itself. */
function viewOf({ seen, page, obstacle }: Encounter): PageSeen {
  return seen?.server === 'served' && obstacle === null ? seen : page.controls.browser;
}

/** Only search engines say that they heed a rule for all. Others count where they are named. */
export function directiveFor(visit: Encounter, rule: Directive['rule']): Directive | undefined {
  const { token, crawler } = visit.agent;
  const indexes = crawler?.purpose === 'search' || crawler?.purpose === 'ai-search';
  return viewOf(visit).directives.find(
    (one) => one.rule === rule && (one.token === null ? crawler?.purpose === 'search' : indexes && one.token === token),
  );
}

/** `encounters` are those at one page. */
export function directiveFindings(encounters: readonly Encounter[]): Finding[] {
  const noted = encounters.flatMap((visit) => {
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

/** `encounters` are those at one page. */
export function redirectFindings(encounters: readonly Encounter[]): Finding[] {
  const stopped = encounters.filter(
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

/** Files on others' sites are left out: trackers are closed to Googlebot on purpose, and are not the owner's to open. */
export async function assetFindings(googlebot: Encounter, copies: RobotsCopies): Promise<Finding[]> {
  if (googlebot.result.rules !== 'allowed') return [];
  const { url, assets } = viewOf(googlebot);
  const page = new URL(url);
  const own = assets
    .map((asset) => new URL(asset))
    .filter((asset) => isSameSite(asset, page) && !asset.pathname.startsWith(ADDED_BY_CDN));
  const byOrigin = [...groupBy(own, ({ origin }) => origin)].slice(0, MOST_ASSET_HOSTS);
  const lists = await Promise.all(
    byOrigin.map(async ([origin, files]) => {
      const copy = await copies.published(origin, page);
      return isKnown(copy)
        ? files.map(String).filter((file) => !copy.rulebook.robots.isAllowed(file, 'Googlebot'))
        : [];
    }),
  );
  const blocked = lists.flat();
  const args = { url, count: blocked.length, examples: blocked.slice(0, EXAMPLES) };
  return blocked.length === 0 ? [] : [auditFinding('page-assets-blocked', 'warning', null, args)];
}
