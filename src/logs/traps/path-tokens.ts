import { groupBy } from '../../core/collections.ts';
import { looksRandom } from '../../model/path-masking.ts';
import {
  commonPlace,
  distinct,
  type Family,
  FEWEST_VARIANTS,
  firstFolder,
  share,
  type Url,
  urlsForEach,
} from './family.ts';
import type { KnownPages } from './known-pages.ts';
import { wanders } from './sessions.ts';

const AT_END = /^(.+)\/([\w-]+)\/([^/]{12,})\/?$/;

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
