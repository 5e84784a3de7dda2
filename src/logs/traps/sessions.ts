import { groupBy } from '../../core/collections.ts';
import { looksRandom } from '../../model/path-masking.ts';
import {
  distinct,
  type Family,
  FEWEST_VARIANTS,
  firstFolder,
  isPager,
  pathWith,
  share,
  type Url,
  valueIn,
  weightOf,
} from './family.ts';
import type { KnownPages } from './known-pages.ts';
import { anywhere } from './patterns.ts';

const FEWEST_FOR_EACH_PAGE = 2;
const UUID = /^[\da-f]{8}-[\da-f]{4}-/i;
const SHORT_TOKEN = /^(?=.*\d)[\w-]{8,}$/;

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
      if (value.length >= 8 && (SHORT_TOKEN.test(value) || looksRandom(value)))
        byKey.get(key)?.push(url) ?? byKey.set(key, [url]);
  return [...byKey].flatMap(([key, variants]): Family[] => {
    if (variants.length < FEWEST_VARIANTS || isPager(key)) return [];
    const pageOf = (url: Url): string => pathWith(url, (one) => one.key !== key && !isPager(one.key));
    const found = variants.map((url) => ({ url, token: valueIn(url, key) ?? '', page: pageOf(url) }));
    const [pages, tokens] = [distinct(found, ({ page }) => page), distinct(found, ({ token }) => token)];
    if (tokens.length < 20 || pages.length < 3 || weightOf(variants) < pages.length * FEWEST_FOR_EACH_PAGE) return [];
    const isRandom =
      share(tokens, (token) => looksRandom(token) || /^(?=.*\d)(?=.*[a-z])[\da-z]{8,11}$/i.test(token)) > 0.8;
    const isLong = share(tokens, (token) => token.length >= 16 && !UUID.test(token)) > 0.8;
    const arePagesKnown = share(pages, (page) => known.has(page)) >= 0.5;
    const arePagesMany = distinct(variants, ({ base }) => base).length >= 10 || pages.length >= 100;
    const isShown = wanders(found)
      ? arePagesMany || (arePagesKnown && pages.length >= 5)
      : (known.areCopies(variants, pageOf) ?? (isLong && (arePagesMany || (arePagesKnown && pages.length >= 10))));
    if (!isRandom || !(isShown || (isLong && arePagesMany && arePagesKnown))) return [];
    const keys = new Set([key]);
    // By chance, some tokens do not look random.
    const lengths = new Set<number | undefined>(tokens.map(({ length }) => length));
    return [
      {
        kind: 'session',
        keys: [key],
        variants,
        pages,
        tiers: anywhere(variants, keys),
        tolerates: (url) => url.sampled.isPage && lengths.has(valueIn(url, key)?.length),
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
    if (own.length < FEWEST_VARIANTS || tails.size < 10 || weightOf(variants) < tails.size * 3) return [];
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
