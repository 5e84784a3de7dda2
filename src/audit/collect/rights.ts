import { licenses } from '../../core/records.ts';
import { isAbsoluteUrl } from '../../core/typed-values.ts';
import { mainCrawlers } from '../../crawlers/registry.ts';
import { webUrl } from '../../model/http.ts';
import { isSuccess, outcomeOf } from '../../model/outcome.ts';
import type { HttpClient } from '../../net/client.ts';
import { type Reservation, readLicense, readReservations } from '../../page/rights.ts';
import { type Copy, type Evidence, isFutile } from '../evidence.ts';
import { textOf } from '../rulebook.ts';
import { requestPage } from './pages.ts';

const MOST_LICENSES = 3;

export type Rights = Pick<Evidence, 'reservations' | 'licenses'>;
type Licenses = Rights['licenses'];

/** What the site states for all its pages: its TDMRep file, and the licences that its robots.txt names. */
export async function fetchRights(client: HttpClient, copy: Copy, origin: string): Promise<Rights> {
  const { rulebook } = copy;
  const home = new URL(origin);
  const named = mainCrawlers.flatMap(({ token }) => (rulebook ? licenses(rulebook.robots, token) : []));
  const [reservations, fetched] = await Promise.all([
    isFutile(copy) ? [] : fetchReservations(client, home),
    withLicenses(client, new Map(), named.filter(isAbsoluteUrl), home),
  ]);
  return { reservations, licenses: fetched };
}

/** Adds the licences at these addresses, while there is room. */
export async function withLicenses(
  client: HttpClient,
  known: Licenses,
  urls: readonly string[],
  from: URL,
): Promise<Licenses> {
  const wanted = [...new Set([...known.keys(), ...urls])].slice(known.size, MOST_LICENSES);
  const added = wanted.map(async (url) => {
    const answer = await requestPage(client, webUrl(url) ?? from, from, { retry: true });
    const scopes = isSuccess(answer) ? readLicense(textOf(answer.body)) : null;
    return [url, { outcome: outcomeOf(answer), scopes }] as const;
  });
  return new Map([...known, ...(await Promise.all(added))]);
}

async function fetchReservations(client: HttpClient, home: URL): Promise<Reservation[]> {
  const answer = await requestPage(client, new URL('/.well-known/tdmrep.json', home), home);
  return isSuccess(answer) ? readReservations(new TextDecoder().decode(answer.body)) : [];
}
