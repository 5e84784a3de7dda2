// Keys that multiply a page by many values of their own: its revisions, its copies, and links back to it.
import { groupBy } from '../../core/collections.ts';
import { unescaped } from '../paths.ts';
import type { Cluster, Key } from './cluster.ts';
import { distinct, FEWEST_VARIANTS, median, pathWith, share, type Url, urlsForEach, valueIn } from './family.ts';
import type { KnownPages } from './known-pages.ts';

const ID = /^(?:\d+|[\da-f]{7,40})$/;
/** Seconds or milliseconds since 1970, from 2001 to 2033, or a time as MediaWiki writes it. */
const TIMESTAMP = /^(?:1\d{9}(?:\d{3})?|20\d\d[01]\d[0-3]\d{7})$/;
const [FEWEST_IDS, FEW_VIEWS, MOST_OWNED] = [20, 12, 6];

/** A key whose every value belongs to one page: an old revision of an article, but just as well a topic of a forum. */
interface Owned {
  key: Key;
  pageOf(url: Url): string;
  pages: string[];
}

function ownedKeys({ keys, urls }: Cluster): Owned[] {
  return keys.flatMap((key) => {
    const ids = [...key.values].filter(([value]) => ID.test(value)).map(([, own]) => own);
    if (ids.length < Math.max(FEWEST_IDS, key.values.size * 0.8)) return [];
    const isFixed = (textOf: (url: Url) => string | undefined): boolean =>
      share(ids, (own) => own.every((url) => textOf(url) === textOf(own[0] as Url))) > 0.8;
    const isOwner = ({ name, values, urls: own }: Key): boolean =>
      name !== key.name &&
      own.length >= urls.length / 2 &&
      distinct(ids.flat(), (url) => valueIn(url, name)).length <= ids.length * 0.7 &&
      (values.size > FEW_VIEWS || own.length >= urls.length * 0.95) &&
      share(key.urls, (url) => valueIn(url, name) !== undefined) > 0.9 &&
      isFixed((url) => valueIn(url, name));
    const owners = new Set(
      keys
        .filter(isOwner)
        .slice(0, 1)
        .map(({ name }) => name),
    );
    const pageOf = (url: Url): string => pathWith(url, (one) => owners.has(one.key));
    const pages = distinct(key.urls, pageOf);
    return pages.length >= 5 && isFixed(({ base }) => base) ? { key, pageOf, pages } : [];
  });
}

/** Two ids of one page in one URL, from the same stock: a comparison of two revisions. */
function arePair(one: Owned, other: Owned, known: KnownPages): boolean {
  const [a, b] = [one.key.name, other.key.name];
  const both = one.key.urls.filter((url) => ID.test(valueIn(url, b) ?? '') && valueIn(url, a) !== valueIn(url, b));
  if (a === b || both.length < FEWEST_IDS) return false;
  const stock = new Set(other.key.urls.map((url) => `${one.pageOf(url)} ${valueIn(url, b)}`));
  if (share(both, (url) => stock.has(`${one.pageOf(url)} ${valueIn(url, a)}`)) > 0.3) return true;
  const middleOf = (name: string): number => median(both.map((url) => Number(valueIn(url, name))));
  const isNamed =
    share(one.pages, (page) => /[=/][^=/]*[^\d=/][^=/]*$/.test(page) && known.find(page) !== undefined) > 0.5;
  return isNamed && Math.abs(middleOf(a) / middleOf(b) - 1) < 0.25;
}

/** The same where each page numbers its revisions from one. Unlike a chapter and a verse, the two are never equal. */
function numberedPairs({ keys }: Cluster, known: KnownPages): Key[] {
  const numbered = keys.filter(({ isWords, values }) => !isWords && values.size >= 4).slice(0, 6);
  return numbered.filter((key) =>
    numbered.some((other) => {
      const both = key.urls.filter((url) => valueIn(url, other.name) !== undefined);
      const pages = distinct(both, ({ base }) => base);
      const isOneStock = share([...key.values.keys()], (value) => other.values.has(value)) > 0.7;
      const isMany = pages.length >= 10 && both.length >= Math.max(pages.length, key.values.size) * 10;
      return (
        isOneStock &&
        isMany &&
        share(pages, (page) => known.has(page)) >= 0.5 &&
        both.every((url) => valueIn(url, key.name) !== valueIn(url, other.name))
      );
    }),
  );
}

/** Few-valued keys that give further views of what an id names, such as `diff=prev`. */
function viewsOf({ key }: Owned, { keys }: Cluster): Key[] {
  return keys.filter((other) => {
    const having = share(key.urls, (url) => valueIn(url, other.name) !== undefined);
    return other.isWords && other.values.size <= FEW_VIEWS && having > 0.3 && having < 0.9;
  });
}

export function revisionsAndCopies(cluster: Cluster, known: KnownPages): { revisions: Key[]; copies: Key[] } {
  const owned = ownedKeys(cluster).slice(0, MOST_OWNED);
  const [revisions, copies]: [Key[], Key[]] = [numberedPairs(cluster, known), []];
  for (const one of owned) {
    const { key, pageOf, pages } = one;
    const arePagesKnown = pages.length >= 10 && share(pages, (page) => known.find(page) !== undefined) >= 0.5;
    const isDated = share([...key.values.keys()], (value) => TIMESTAMP.test(value)) > 0.9;
    const isPaired = owned.some((other) => arePair(one, other, known) || arePair(other, one, known));
    const [isCopy, views] = [known.areCopies(key.urls, pageOf), viewsOf(one, cluster)];
    // People are sent to the pages, and never to what multiplies them.
    const isUnwanted =
      pages.filter((page) => known.isWanted(known.find(page))).length >= 10 &&
      !key.urls.some((url) => known.isWanted(pathWith(url)));
    if (isPaired || (arePagesKnown && isDated) || (views.length > 0 && (isCopy ?? isUnwanted))) revisions.push(key);
    else if (isCopy && key.values.size >= pages.length * 3) copies.push(key);
    // The id may name a page, but that stays open without its views.
    else if (arePagesKnown && urlsForEach(groupBy(key.urls, pageOf).values()) >= 10) revisions.push(...views);
  }
  return { revisions, copies: [...copies, ...cluster.keys.filter((key) => holdsAddresses(key, known))] };
}

/** A way back after signing in, or the like, which every page links to with its own address. */
function holdsAddresses({ values }: Key, known: KnownPages): boolean {
  if (values.size < FEWEST_VARIANTS) return false;
  return (
    share([...values.keys()], (value) => {
      if (!/^(?:\/|%2F|https?(?::|%3A))|%3D./i.test(value)) return false;
      const address = unescaped(value).replace(/^https?:\/\/[^/]*/, '');
      return known.has(address) || /[?&][\w-]+=/.test(address);
    }) > 0.5
  );
}

/**
 * Further keys that only lead away from a page which has its own address, such as `action=edit` or `returnto=Oak`. By
 * themselves they might be tabs with content, so they count only where a trap is already shown.
 */
export function sideKeys(keys: readonly Key[], anchor: Key | undefined, known: KnownPages): Key[] {
  const pageOf = (url: Url): string => pathWith(url, ({ key }) => key === anchor?.name);
  // A wiki links to many pages that nobody has written.
  const areKnown = (pages: readonly string[]): boolean =>
    pages.filter((page) => known.find(page) !== undefined).length >= Math.max(10, pages.length / 10);
  return keys.filter((key) => {
    if (key === anchor || !key.isWords) return false;
    const [pages, values] = [distinct(key.urls, pageOf), [...key.values.keys()]];
    if (values.length <= FEW_VIEWS) return areKnown(pages);
    return (
      anchor !== undefined && pages.length < values.length / 2 && areKnown(values.map((value) => `?name=${value}`))
    );
  });
}
