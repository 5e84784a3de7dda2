import { isIP } from 'node:net';
import { groupBy } from '../../core/collections.ts';
import type { OriginResult } from '../../model/audit-report.ts';
import type { HttpClient } from '../../net/client.ts';
import { type Copy, isKnown, type OtherOrigin } from '../evidence.ts';
import { domainOf, isSameSite } from '../same-site.ts';
import { requestPage } from './pages.ts';
import type { RobotsCopies } from './robots-copies.ts';

const MOST_FOUND = 12;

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

/** Null for a guessed or linked name that is no part of the site: it leads nowhere, or only sends its visitors on. */
export async function visitOrigin(
  client: HttpClient,
  copies: RobotsCopies,
  own: Copy,
  lead: Lead,
): Promise<OtherOrigin | null> {
  const { origin, foundBy, from } = lead;
  const copy = await copies.published(origin, from);
  if (from !== null && copy.status === null) return null;
  if (from !== null && isKnown(copy) && copy.state !== 'ok' && copy.url !== own.url) {
    const { url } = await requestPage(client, new URL(origin), from);
    if (new URL(url).origin !== origin) return null;
  }
  return { origin, foundBy, copy };
}
