import { groupBy } from '../../core/collections.ts';
import { looksRandom } from '../../model/path-masking.ts';
import {
  distinct,
  type Family,
  FEWEST_VARIANTS,
  isPager,
  pathWith,
  share,
  type Url,
  urlsForEach,
  valueIn,
} from './family.ts';
import type { KnownPages } from './known-pages.ts';
import { anywhere } from './patterns.ts';

const FEWEST_FOR_EACH_PAGE = 2;
const UUID = /^[\da-f]{8}-[\da-f]{4}-/i;
const SHORT_TOKEN = /^(?=.*\d)[\w-]+$/;
const MOST_KEYS = 8;

interface Tokened {
  url: Url;
  token: string;
  page: string;
}

/** A session goes from page to page, while the id of a record stays with its own. */
export function wanders(found: readonly Tokened[]): boolean {
  const byToken = [...groupBy(found, ({ token }) => token).values()];
  return share(byToken, (own) => own.some(({ page }) => page !== own[0].page)) > 0.3;
}

/** Parameters with a random value that is new each time, on pages that have an address without it. */
export function sessionsInQuery(urls: readonly Url[], known: KnownPages): Family[] {
  const byKey = new Map<string, Url[]>();
  for (const url of urls)
    for (const { key, value } of url.parameters)
      if (value.length >= 7 && (SHORT_TOKEN.test(value) || looksRandom(value)) && !isPager(key))
        byKey.get(key)?.push(url) ?? byKey.set(key, [url]);
  const frequent = [...byKey].filter(([, own]) => own.length >= FEWEST_VARIANTS).slice(0, MOST_KEYS);
  const varietyOf = (variants: readonly Url[], ...keys: string[]): number =>
    distinct(variants, (url) => keys.map((key) => valueIn(url, key)).join()).length;
  return frequent.flatMap(([key, variants]): Family[] => {
    // Some servers give a session two values, which always come together.
    const variety = varietyOf(variants, key);
    const isTwin = (other: string): boolean =>
      Math.abs(varietyOf(variants, other) - variety) < variety / 20 && varietyOf(variants, key, other) < variety * 1.05;
    const keys = new Set(frequent.map(([other]) => other).filter(isTwin));
    const pageOf = (url: Url): string => pathWith(url, (one) => !keys.has(one.key) && !isPager(one.key));
    const found = variants.map((url) => ({ url, token: valueIn(url, key) ?? '', page: pageOf(url) }));
    if (!areSessions(found, pageOf, known)) return [];
    // By chance, some tokens do not look random.
    const lengths = new Set<number | undefined>(found.map(({ token }) => token.length));
    const tolerates = (url: Url): boolean => url.sampled.isPage && lengths.has(valueIn(url, key)?.length);
    const pages = distinct(found, ({ page }) => page);
    return [
      { kind: 'session', keys: [...keys], variants, pages, tiers: anywhere(variants, new Set([key])), tolerates },
    ];
  });
}

function areSessions(found: readonly Tokened[], pageOf: (url: Url) => string, known: KnownPages): boolean {
  const variants = found.map(({ url }) => url);
  const [byPage, tokens] = [groupBy(variants, pageOf), distinct(found, ({ token }) => token)];
  const pages = [...byPage.keys()];
  if (tokens.length < 20 || pages.length < 3 || urlsForEach(byPage.values()) < FEWEST_FOR_EACH_PAGE) return false;
  const arePagesKnown = share(pages, (page) => known.has(page)) >= 0.5;
  const isRandom =
    share(tokens, (token) => looksRandom(token) || /^(?=.*\d)(?=.*[a-z])[\da-z]{8,11}$/i.test(token)) > 0.8;
  if (!isRandom)
    return (
      arePagesKnown &&
      pages.length >= 20 &&
      tokens.length > pages.length &&
      share(tokens, (token) => /^\d{7,9}$/.test(token)) > 0.9 &&
      wanders(found)
    );
  const bases = distinct(variants, ({ base }) => base);
  // A book has far more leaves than a session has requests.
  const arePagesMany =
    bases.length >= 10 || (pages.length >= 100 && (arePagesKnown || tokens.length > found.length / 10));
  const isLong = share(tokens, (token) => token.length >= 16 && !UUID.test(token)) > 0.8;
  if (isLong && arePagesMany && arePagesKnown) return true;
  if (wanders(found)) return arePagesMany || (arePagesKnown && pages.length >= 5);
  return (
    known.areCopies(variants, pageOf) ??
    (isLong && (arePagesMany || (arePagesKnown && (pages.length >= 10 || bases.length >= 5))))
  );
}
