// Keys that multiply each other.
import type { Cluster, Key } from './cluster.ts';
import { distinct, FEWEST_VARIANTS, pathWith, share, type Url, weightOf } from './family.ts';
import type { KnownPages } from './known-pages.ts';

/** A key with more values may well name pages. */
const FEW_VALUES = 30;

const countIn = ({ parameters }: Url, names: ReadonlySet<string>): number =>
  parameters.reduce((count, { key }) => count + Number(names.has(key)), 0);

const namesOf = (keys: readonly Key[]): Set<string> => new Set(keys.map(({ name }) => name));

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

/**
 * The keys of filters and sorting: few values each, in far more combinations than there are values. `joined` are those
 * whose many values are made of few. `isPlain` is false for steps of a path, where pages often have the same shape.
 */
export function filterKeys(
  cluster: Cluster,
  candidates: readonly Key[],
  joined: readonly Key[],
  known: KnownPages,
  isInPath: boolean,
): Key[] {
  const anchors = anchorsOf(cluster, candidates);
  const repeats = (key: Key): boolean =>
    joined.includes(key) || weightOf(key.urls) >= key.values.size * (key.values.size > FEW_VALUES ? 8 : 3);
  const free = candidates.filter((key) => !anchors.includes(key) && repeats(key));
  const freeNames = namesOf(free);
  const filters = free.filter(({ urls }) => share(urls, (url) => countIn(url, freeNames) > 1) >= 0.5);
  const names = namesOf(filters);
  const combined = cluster.urls.filter((url) => countIn(url, names) > 1);
  const values = filters.reduce((sum, key) => sum + (joined.includes(key) ? 0 : key.values.size), 0);
  const anchorNames = namesOf(anchors);
  const pages = distinct(combined, (url) => pathWith(url, ({ key }) => anchorNames.has(key)));
  if (weightOf(combined) < Math.max(FEWEST_VARIANTS, values * 2, pages.length * 5)) return [];

  const varied = filters.filter((key) => key.values.size > 1 || key.urls.length < cluster.urls.length * 0.9);
  const words = varied.filter(({ isWords }) => isWords);
  const anyCommute = (keys: readonly Key[]): boolean =>
    keys.some((key) => keys.some((other) => cluster.commute(key, other)));
  const shapes = new Set(cluster.shapes.map((shape) => [...shape].filter((name) => names.has(name)).join()));
  const isOptional = ({ name }: Key): boolean =>
    [...shapes].some(
      (shape) =>
        shape !== name &&
        shape.split(',').includes(name) &&
        shapes.has(
          shape
            .split(',')
            .filter((one) => one !== name)
            .join(),
        ),
    );
  // Levels of a hierarchy come in one order, and only the last can be left out.
  const areFree =
    varied.length >= 3 &&
    (anyCommute(varied) || (varied.filter(isOptional).length >= 3 && shapes.size > varied.length));
  if (isInPath) return areFree && share(combined, (url) => countIn(url, names) > 2) >= 0.1 ? filters : [];
  const arePagesKnown = share(pages, (page) => known.find(page) !== undefined) >= 0.5;
  const arePagesWanted = share(pages, (page) => known.isWanted(page)) >= 0.5;
  const isShown =
    areFree ||
    anyCommute(words) ||
    (arePagesKnown && words.length >= (pages.length >= 5 ? 2 : 3)) ||
    (arePagesWanted && words.length >= 2 && varied.length >= 3);
  return isShown ? filters : [];
}

/** Keys that one URL has several times, as in `tag=a&tag=b`, with far more combinations than values. */
export function repeatedKeys({ keys }: Cluster): Key[] {
  return keys.filter(({ name, urls, values }) => {
    const only = new Set([name]);
    const differing = urls.filter(
      (url) =>
        countIn(url, only) > 1 &&
        distinct(
          url.parameters.filter(({ key }) => key === name),
          ({ value }) => value,
        ).length > 1,
    );
    return weightOf(differing) >= Math.max(FEWEST_VARIANTS, values.size * 3);
  });
}
