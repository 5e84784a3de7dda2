// Keys that multiply each other.
import { groupBy } from '../../core/collections.ts';
import { type Cluster, type Key, namesOf } from './cluster.ts';
import { FEWEST_VARIANTS, pathWith, share, type Url, urlsForEach, weightOf } from './family.ts';
import type { KnownPages } from './known-pages.ts';

/** A key with more values may well name pages. */
const FEW_VALUES = 30;
const FEWEST_FOR_A_PAGE = 5;

const countIn = ({ parameters }: Url, names: ReadonlySet<string>): number =>
  parameters.reduce((count, { key }) => count + Number(names.has(key)), 0);

/** The keys that say which page it is: those that nearly all URLs have, or that stand alone with many values. */
export function anchorsOf(cluster: Cluster, keys: readonly Key[]): Key[] {
  const { urls, shapes } = cluster;
  const names = namesOf(cluster.keys);
  const partners = (key: Key): number => keys.filter((other) => cluster.commute(key, other)).length;
  const isEverywhere = (key: Key): boolean =>
    key.urls.length >= urls.length * 0.9 &&
    share(shapes, (shape) => shape.has(key.name)) >= (partners(key) > 0 ? 1 : 0.8);
  const everywhere = keys.filter(isEverywhere);
  const [largest, second] = keys.toSorted((a, b) => b.values.size - a.values.size);
  // A form sends all its fields. Then only one with far more values than the others looks like a page's name.
  if (everywhere.length === keys.length && largest !== undefined) {
    const standsOut = largest.values.size > Math.max(FEW_VALUES, (second?.values.size ?? 0) * 5);
    return standsOut && partners(largest) < 2 ? [largest] : [];
  }
  const aloneIn = (key: Key): number =>
    partners(key) > 0 ? 0 : key.urls.filter((url) => countIn(url, names) === 1).length;
  const [loneliest] = keys
    .filter((key) => key.values.size > FEW_VALUES && aloneIn(key) > FEW_VALUES)
    .sort((a, b) => aloneIn(b) - aloneIn(a));
  return everywhere.length > 0 || loneliest === undefined ? everywhere : [loneliest];
}

/** Keys with few values each, in far more combinations than there are values. */
interface Combination {
  keys: Key[];
  urls: Url[];
  pages: string[];
}

/** `lists` are the keys whose many values are made of few. */
function combinationIn(cluster: Cluster, candidates: readonly Key[], lists: readonly Key[]): Combination | null {
  const anchors = anchorsOf(cluster, candidates).filter((key) => !lists.includes(key));
  const repeats = (key: Key): boolean =>
    lists.includes(key) || urlsForEach(key.values.values()) >= (key.values.size > FEW_VALUES ? 8 : 3);
  const free = candidates.filter((key) => !anchors.includes(key) && repeats(key));
  const freeNames = namesOf(free);
  const keys = free.filter(({ urls }) => share(urls, (url) => countIn(url, freeNames) > 1) >= 0.5);
  const [names, anchorNames] = [namesOf(keys), namesOf(anchors)];
  const urls = cluster.urls.filter((url) => countIn(url, names) > 1);
  const values = keys.reduce((sum, key) => sum + (lists.includes(key) ? 0 : key.values.size), 0);
  const byPage = groupBy(urls, (url) => pathWith(url, ({ key }) => anchorNames.has(key)));
  // A few pages may hold the trap, or many may each have a part of it.
  const isSpread = urlsForEach(byPage.values()) >= FEWEST_FOR_A_PAGE;
  const multiplied = [...byPage].filter(([, own]) => isSpread || own.length >= FEWEST_FOR_A_PAGE);
  const count = multiplied.reduce((sum, [, own]) => sum + own.length, 0);
  if (count < Math.max(FEWEST_VARIANTS, urls.length / 2) || weightOf(urls) < values * 2) return null;
  const pages = multiplied.map(([page]) => page);
  return {
    keys: keys.filter((key) => key.values.size > 1 || key.urls.length < cluster.urls.length * 0.9),
    urls,
    pages,
  };
}

function anyCommute(cluster: Cluster, keys: readonly Key[]): boolean {
  return keys.some((key) => keys.some((other) => cluster.commute(key, other)));
}

/** Levels of a hierarchy come in one order, and only the last can be left out. Filters do not. */
function areFree(cluster: Cluster, keys: readonly Key[]): boolean {
  if (keys.length < 3) return false;
  // A bit for each of the most frequent keys.
  const bits = keys.slice(0, 30).map(({ name }, at) => ({ name, bit: 1 << at }));
  const shapes = new Set(
    cluster.shapes.map((shape) => bits.reduce((sum, { name, bit }) => sum | (shape.has(name) ? bit : 0), 0)),
  );
  const optional = bits.filter(({ bit }) =>
    [...shapes].some((shape) => shape !== bit && (shape & bit) !== 0 && shapes.has(shape ^ bit)),
  );
  return anyCommute(cluster, keys) || (optional.length >= 3 && shapes.size > bits.length);
}

/** The keys of filters and sorting in a query. */
export function filterKeys(
  cluster: Cluster,
  candidates: readonly Key[],
  lists: readonly Key[],
  known: KnownPages,
): Key[] {
  const { keys = [], urls = [], pages = [] } = combinationIn(cluster, candidates, lists) ?? {};
  const words = keys.filter(({ isWords }) => isWords);
  const arePagesKnown = share(pages, (page) => known.find(page) !== undefined) >= 0.5;
  const arePagesWanted = share(pages, (page) => known.isWanted(page)) >= 0.5;
  // Real pages seldom exist for every combination of three things.
  const isFullProduct = weightOf(urls) >= words.reduce((product, { values }) => product * values.size, 0.9);
  const isShown =
    areFree(cluster, keys) ||
    anyCommute(cluster, words) ||
    (keys.length >= 2 && keys.some((key) => lists.includes(key))) ||
    (words.length >= 3 && (arePagesKnown || isFullProduct)) ||
    (words.length >= 2 && arePagesKnown && pages.length >= 5) ||
    (arePagesWanted && words.length >= 2 && keys.length >= 3);
  return isShown ? keys : [];
}

/** The same among the steps of a path. There pages often have a like shape, so it takes more to show a filter. */
export function filterSteps(cluster: Cluster): Key[] {
  const isList = ({ values }: Key): boolean =>
    new Set([...values.keys()].flatMap((value) => value.split(/[-_,]/))).size < values.size / 2;
  const { keys = [], urls = [] } = combinationIn(cluster, cluster.keys, cluster.keys.filter(isList)) ?? {};
  const names = namesOf(keys);
  const areOwnValues = share(keys, ({ values }) => [...names].some((name) => values.has(name))) > 0.5;
  return areFree(cluster, keys) && !areOwnValues && share(urls, (url) => countIn(url, names) > 2) >= 0.1 ? keys : [];
}

/** Whether one URL often has a key several times, as in `tag=a&tag=b`, with far more combinations than values. */
export function isRepeated({ repeating, values }: Key): boolean {
  return repeating.length >= Math.max(FEWEST_VARIANTS, values.size * 3);
}
