import { groupBy } from '../../core/collections.ts';
import { looksRandom } from '../../model/path-masking.ts';
import {
  commonPlace,
  distinct,
  type Family,
  FEWEST_VARIANTS,
  firstFolder,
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
const AT_END = /^(.+)\/([\w-]+)\/([^/]{12,})\/?$/;
const MOST_KEYS = 8;

interface Tokened {
  url: Url;
  token: string;
  page: string;
}

/** A session goes from page to page, while the id of a record stays with its own. */
function wanders(found: readonly Tokened[]): boolean {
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

/** A name and a token behind a page's own path: a session, one of its revisions, or two of them to compare. */
export function tokensAtEnd(urls: readonly Url[], known: KnownPages): Family[] {
  const found = urls.flatMap((url) => {
    const [, start, name, token = ''] = url.base.length > 16 ? (AT_END.exec(url.base) ?? []) : [];
    const page = looksRandom(token) ? [start, `${start}/`].find((path) => known.has(path ?? '')) : undefined;
    return page === undefined ? [] : { url, name, token, page };
  });
  return [...groupBy(found, ({ name }) => name)].flatMap(([name, own]): Family[] => {
    const pageOf = new Map(own.map(({ url, page }) => [url, page]));
    const [variants, pages] = [[...pageOf.keys()], [...new Set(pageOf.values())]];
    if (own.length < FEWEST_VARIANTS || pages.length < 10 || own.length < pages.length * 3) return [];
    const isSession = wanders(own);
    const arePairs = share(own, ({ token }) => /^[\da-f]{7,}\.{2,3}[\da-f]{7,}$/.test(token)) > 0.9;
    if (!isSession && !arePairs && !known.areCopies(variants, (url) => pageOf.get(url) ?? '')) return [];
    const tiers = [[`${commonPlace(pages)}*/${name}/`]];
    return [
      {
        kind: isSession ? 'session' : 'revisions',
        keys: [],
        variants,
        pages,
        tiers,
        tolerates: ({ base }) => AT_END.exec(base)?.[3]?.length === own[0].token.length,
      },
    ];
  });
}

/**
 * Paths with a random step, behind which come the same pages as without it: a session in the path, or a forge that
 * serves every file at every commit.
 */
export function tokensInPath(urls: readonly Url[], known: KnownPages): Family[] {
  const found = urls.flatMap((url) => {
    if (!/[^/]{12}\/./.test(url.base)) return [];
    const steps = url.base.split('/');
    const at = steps.findIndex((step, index) => index < steps.length - 1 && looksRandom(step));
    if (at < 0) return [];
    const before = `${steps.slice(0, at).join('/')}/`;
    return { url, before, token: steps[at] as string, page: `/${steps.slice(at + 1).join('/')}` };
  });
  if (found.length < FEWEST_VARIANTS) return [];
  const tokened = new Set(found.map(({ url }) => url));
  const plain = urls.filter((url) => url.sampled.isFound && !tokened.has(url));
  const byLastStep = groupBy(plain, ({ base }) => base.slice(base.lastIndexOf('/', base.length - 2)));
  // By the step before the token, so that one rule can serve all of a forge's repositories.
  return [...groupBy(found, ({ before }) => before.split('/').at(-2))].flatMap(([name = '', own]): Family[] => {
    const tails = groupBy(own, ({ page }) => page);
    const variants = own.map(({ url }) => url);
    if (
      own.length < FEWEST_VARIANTS ||
      tails.size < 10 ||
      urlsForEach([...tails.values()].map((same) => same.map(({ url }) => url))) < 3
    )
      return [];
    const copied = [...tails].flatMap(
      ([tail, [{ before }]]) => [before.slice(0, -1) + tail, tail].find((page) => known.has(page)) ?? [],
    );
    const elsewhere = [...tails].flatMap(([tail, [{ before }]]) => {
      const alike = byLastStep.get(tail.slice(tail.lastIndexOf('/', tail.length - 2))) ?? [];
      return (
        alike.find(
          ({ base }) =>
            base.endsWith(tail) && before.length > firstFolder(before).length && base.startsWith(firstFolder(before)),
        )?.base ?? []
      );
    });
    const isSession = copied.length >= tails.size / 2;
    if (!isSession && elsewhere.length < tails.size / 2) return [];
    // What all tokens start with, such as ASP.NET's "(S(".
    const start = /^\W+\w\W/.exec(own[0].token)?.[0] ?? '';
    const places = distinct(own, ({ before }) => before + start).filter((place) => place !== '/');
    const shared = distinct(own, ({ before }) => `/*/${before.split('/').slice(-3).join('/')}${start}`);
    const tiers = places.length <= 3 || name === '' ? [places] : [shared.length < places.length ? shared : [], places];
    return [
      {
        kind: isSession ? 'session' : 'revisions',
        keys: [],
        variants,
        pages: isSession ? copied : elsewhere,
        tiers,
        tolerates: ({ base, sampled }) =>
          sampled.isPage &&
          base
            .split('/')
            .some(
              (step, at, steps) =>
                (steps[at - 1] ?? '') === name &&
                step.length === own[0].token.length &&
                step.startsWith(start) &&
                !/^[a-z]+[-_]/.test(step),
            ),
      },
    ];
  });
}
