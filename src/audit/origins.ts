import { isIP } from 'node:net';
import { groupBy } from '../core/collections.ts';
import { isForAi, mainCrawlers } from '../crawlers/roles.ts';
import { auditFinding } from '../messages/en/audit/index.ts';
import type { OriginResult } from '../model/audit-report.ts';
import type { Finding } from '../model/finding.ts';
import { outcomeOf } from '../net/answer.ts';
import type { HttpClient } from '../net/client.ts';
import { BROWSER } from '../net/user-agents.ts';
import { requestPage } from './page-survey.ts';
import { type Copy, isKnown, type RobotsCopies } from './robots-copies.ts';
import type { Rulebook } from './rulebook.ts';
import { domainOf, isSameSite } from './same-site.ts';

const MOST_FOUND = 12;
const AI_NAMES = mainCrawlers.filter(isForAi).map(({ token }) => token);

export interface Lead {
  origin: string;
  foundBy: OriginResult['foundBy'];
  /** What led there. Null for the user. */
  from: URL | null;
}

/** The other scheme, and the name with or without www. */
export function twinsOf(site: URL): Lead[] {
  const { protocol, host, hostname, port } = site;
  const domain = domainOf(site);
  const otherName = hostname === domain ? `www.${host}` : hostname === `www.${domain}` ? host.slice(4) : null;
  const origins = [
    ...(port === '' ? [`${protocol === 'https:' ? 'http:' : 'https:'}//${host}`] : []),
    ...(otherName === null ? [] : [`${protocol}//${otherName}`]),
  ];
  return origins.map((origin) => ({ origin, foundBy: 'twin', from: site }));
}

/** All that the user named, and the first of those that belong to the site. An IP address has none of its own. */
export function worthChecking(site: URL, leads: readonly Lead[]): Lead[] {
  const isAddress = isIP(site.hostname.replace(/^\[|\]$/g, '')) !== 0;
  const distinct = [...groupBy(leads, ({ origin }) => origin).values()]
    .map(([first]) => first)
    .filter(({ origin }) => origin !== site.origin);
  const found = distinct.filter(({ origin, from }) => from !== null && !isAddress && isSameSite(new URL(origin), site));
  return [...distinct.filter(({ from }) => from === null), ...found.slice(0, MOST_FOUND)];
}

export async function checkOrigin(
  client: HttpClient,
  copies: RobotsCopies,
  own: Copy,
  lead: Lead,
): Promise<{ result: OriginResult; findings: Finding[] } | null> {
  const { origin, foundBy, from } = lead;
  const copy = await copies.published(origin, from);
  const outcome = outcomeOf(copy);
  // A guessed or linked name that leads nowhere is no part of the site.
  if (copy.status === null && from !== null) return null;
  const result: OriginResult = { origin, foundBy, state: copy.state, ...outcome, stance: 'unknown' };
  if (!isKnown(copy)) {
    const found = auditFinding('origin-unreachable', from === null ? 'warning' : 'info', null, { origin, outcome });
    return { result, findings: from === null || (copy.state === 'unreachable' && isKnown(own)) ? [found] : [] };
  }
  const { opened, closed } = isKnown(own) ? stanceBeside(own.rulebook, copy.rulebook) : { opened: [], closed: [] };
  if (isKnown(own)) result.stance = opened.length + closed.length > 0 ? 'different' : 'same';
  const hasNoFile = copy.state !== 'ok';
  if (copy.url === own.url || (!hasNoFile && result.stance !== 'different')) return { result, findings: [] };
  if (from !== null && hasNoFile && (await onlyForwards(client, lead))) return null;
  const severity = opened.length > 0 ? 'warning' : 'info';
  const found = hasNoFile
    ? auditFinding('origin-without-robots', severity, null, { origin, opened })
    : auditFinding('origin-stance-differs', severity, null, { origin, opened, closed });
  return { result, findings: [found] };
}

function stanceBeside(own: Rulebook, other: Rulebook): { opened: string[]; closed: string[] } {
  const isClosed = (rulebook: Rulebook, token: string): boolean => rulebook.siteAccess(token) === 'closed';
  const differing = own === other ? [] : AI_NAMES.filter((token) => isClosed(own, token) !== isClosed(other, token));
  return {
    opened: differing.filter((token) => isClosed(own, token)),
    closed: differing.filter((token) => isClosed(other, token)),
  };
}

/** A host that sends its visitors on has no pages to guard. */
async function onlyForwards(client: HttpClient, { origin, from }: Lead): Promise<boolean> {
  const { url } = await requestPage(client, new URL(origin), from, BROWSER, false);
  return new URL(url).origin !== origin;
}
