import { licenses } from '../../core/records.ts';
import { isAbsoluteUrl } from '../../core/typed-values.ts';
import { mainCrawlers } from '../../crawlers/registry.ts';
import { hasGroups } from '../../edit/input-checks.ts';
import { stateOf } from '../../fetch/robots-answer.ts';
import { webUrl } from '../../model/http.ts';
import { isSuccess, outcomeOf } from '../../model/outcome.ts';
import type { HttpClient } from '../../net/client.ts';
import { type Reservation, readLicense, readReservations } from '../../page/rights.ts';
import {
  type Copy,
  checkedAssets,
  type Evidence,
  isKnown,
  originOf,
  type PageSeen,
  type PageSurvey,
} from '../evidence.ts';
import type { Plan } from '../plan.ts';
import { textOf } from '../rulebook.ts';
import { isNotPublic, isSameSite } from '../same-site.ts';
import { pageReader, requestPage } from './pages.ts';
import type { RobotsCopies } from './robots-copies.ts';

const MOST_ASSET_ORIGINS = 5;
const MOST_CANONICALS = 3;
const MOST_LICENSES = 3;

/** Fetches what the pages point to: the rules for their files, their canonicals and their licences. */
export async function fetchReferenced(
  client: HttpClient,
  copies: RobotsCopies,
  pages: readonly PageSurvey[],
  home: string,
): Promise<Pick<Evidence, 'published' | 'canonicals' | 'licenses'>> {
  const from = new URL(home);
  const views = [
    ...new Set(pages.flatMap(({ seen, controls }) => [controls.browser, seen.get('Googlebot') ?? []].flat())),
  ];
  const canonicals = canonicalsOf(views, from);
  const assetOrigins = firstFew(
    views
      .flatMap(checkedAssets)
      .map(({ url }) => originOf(url))
      .filter((origin) => origin !== home),
    MOST_ASSET_ORIGINS,
  );
  const robots = (await copies.published(home, from)).rulebook?.robots;
  const named = [
    ...mainCrawlers.flatMap(({ token }) => (robots ? licenses(robots, token) : [])).filter(isAbsoluteUrl),
    ...views.flatMap(({ licenseUrls }) => licenseUrls),
  ];
  const [published, canonicalPages, licenseFiles] = await Promise.all([
    fetchEach([home, ...assetOrigins, ...canonicals.map(originOf)], (origin) => copies.published(origin, from)),
    fetchEach(
      canonicals,
      async (url) =>
        views.find((view) => view.url === url) ?? pageReader()(await requestPage(client, new URL(url), from)),
    ),
    fetchEach(firstFew(named, MOST_LICENSES), async (url) => {
      const answer = await requestPage(client, webUrl(url) ?? from, from, { retry: true });
      return { outcome: outcomeOf(answer), scopes: isSuccess(answer) ? readLicense(textOf(answer.body)) : null };
    }),
  ]);
  return { published, canonicals: canonicalPages, licenses: licenseFiles };
}

export async function fetchReservations(client: HttpClient, home: URL): Promise<Reservation[]> {
  const answer = await requestPage(client, new URL('/.well-known/tdmrep.json', home), home);
  return isSuccess(answer) ? readReservations(new TextDecoder().decode(answer.body)) : [];
}

/** A robots.txt in the folder that the site's address names. */
export async function fetchSubfolderFile(
  client: HttpClient,
  { subfolder }: Plan,
  own: Copy,
): Promise<Uint8Array | null> {
  if (subfolder === null || subfolder.isTyped || !isKnown(own)) return null;
  const answer = await requestPage(client, subfolder.url, null);
  return isSuccess(answer) && stateOf(answer) === 'ok' && hasGroups(answer.body) ? answer.body : null;
}

/** Those on the site that are other pages than the one that names them. */
function canonicalsOf(views: readonly PageSeen[], site: URL): string[] {
  const others = views.flatMap(({ canonical, url }) =>
    canonical === null || canonical === url ? [] : [new URL(canonical)],
  );
  return firstFew(
    others.filter((url) => isSameSite(url, site) && !isNotPublic(url, site)).map(String),
    MOST_CANONICALS,
  );
}

const firstFew = (items: readonly string[], most: number): string[] => [...new Set(items)].slice(0, most);

async function fetchEach<Result>(
  keys: readonly string[],
  fetch: (key: string) => Promise<Result>,
): Promise<Map<string, Result>> {
  return new Map(await Promise.all(keys.map(async (key) => [key, await fetch(key)] as const)));
}
