import { groupBy } from '../../core/collections.ts';
import {
  areLanguages,
  areVersions,
  FEWEST_VARIANTS,
  firstFolder,
  isPager,
  pathWith,
  share,
  type Url,
  valueIn,
} from './family.ts';

/** A page or a folder with so many URLs is looked at by itself. */
const LARGE = 150;
const MOST_KEYS = 60;

/** One key, within a cluster. */
export interface Key {
  name: string;
  urls: Url[];
  /** The URLs with each value. */
  values: Map<string, Url[]>;
  /** Most values are no numbers, or it is a switch with one value. */
  isWords: boolean;
  /** The URLs that have it more than once. */
  repeating: Url[];
}

export const namesOf = (keys: readonly Key[]): Set<string> => new Set(keys.map(({ name }) => name));

/** URLs of one place whose keys occur together. */
export class Cluster {
  /** With every spelling that differs only in tracking tags or a session. */
  readonly all: readonly Url[];
  /** Each once. */
  readonly urls: readonly Url[];
  /** The most frequent first, without those that turn pages. */
  readonly keys: readonly Key[];
  /** Each set of those keys that a URL has. */
  readonly shapes: readonly ReadonlySet<string>[];
  private readonly orders = new Map<string, Map<string, number>>();

  constructor(all: readonly Url[]) {
    this.all = all;
    this.urls = [...new Map(all.map((url) => [pathWith(url), url])).values()];
    const keys = new Map<string, Key>();
    for (const url of this.urls)
      for (const { key: name, value } of url.parameters) {
        const key: Key = keys.get(name) ?? { name, urls: [], values: new Map(), isWords: false, repeating: [] };
        if (key.urls.length === 0) keys.set(name, key);
        if (key.urls.at(-1) !== url) key.urls.push(url);
        else if (key.repeating.at(-1) !== url && valueIn(url, name) !== value) key.repeating.push(url);
        key.values.get(value)?.push(url) ?? key.values.set(value, [url]);
      }
    for (const key of keys.values())
      key.isWords = key.values.size === 1 || share([...key.values.keys()], (value) => /\D/.test(value)) > 0.5;
    const versioned = [...keys.values()].filter(({ values }) => areVersions([...values.keys()]));
    // Each value of such a key gives another page: the next part of a list, another language, another version.
    const turnsPages = (key: Key): boolean =>
      isPager(key.name) || areLanguages([...key.values.keys()]) || (versioned.length === 1 && versioned[0] === key);
    this.keys = [...keys.values()]
      .filter((key) => key.urls.length >= 3 && (key.repeating.length > key.urls.length / 10 || !turnsPages(key)))
      .sort((a, b) => b.urls.length - a.urls.length)
      .slice(0, MOST_KEYS);
    const counted = new Set(this.keys.map(({ name }) => name));
    const sequences = groupBy(this.urls, ({ parameters }) => parameters.map(({ key }) => key).join('\n'));
    const shapes = new Set<string>();
    for (const [sequence, { length }] of sequences) {
      const names = [...new Set(sequence.split('\n'))].filter((name) => counted.has(name));
      this.noteOrder(names, length);
      if (names.length > 0) shapes.add(names.sort().join('\n'));
    }
    this.shapes = [...shapes].map((shape) => new Set(shape.split('\n')));
  }

  /** Whether two keys often stand in either order, as when each link adds its own to the address. */
  commute(a: Key, b: Key): boolean {
    const [before, after] = [this.orders.get(a.name)?.get(b.name) ?? 0, this.orders.get(b.name)?.get(a.name) ?? 0];
    return Math.min(before, after) >= Math.max(5, (before + after) / 10);
  }

  private noteOrder(names: readonly string[], urls: number): void {
    for (const [at, name] of names.entries()) {
      const later = this.orders.get(name) ?? new Map<string, number>();
      this.orders.set(name, later);
      for (const other of names.slice(at + 1)) later.set(other, (later.get(other) ?? 0) + urls);
    }
  }
}

/** A large page by itself, then a large folder, then the rest of the site, each parted by which keys occur together. */
export function clustersOf(urls: readonly Url[]): Cluster[] {
  const groups: Url[][] = [];
  let rest = urls.filter(({ parameters }) => parameters.some(({ key }) => !isPager(key)));
  for (const placeOf of [(base: string) => base, firstFolder]) {
    const places = [...groupBy(rest, ({ base }) => placeOf(base)).values()];
    const isLarge = (own: readonly Url[]): boolean => own.length >= LARGE;
    groups.push(...places.filter(isLarge));
    rest = places.filter((own) => !isLarge(own)).flat();
  }
  return [...groups, rest]
    .flatMap(connected)
    .filter(({ length }) => length >= FEWEST_VARIANTS)
    .map((own) => new Cluster(own));
}

function connected(urls: readonly Url[]): Url[][] {
  const parents = new Map<string, string>();
  const rootOf = (key: string): string => {
    let root = key;
    for (let parent = parents.get(root); parent !== undefined; parent = parents.get(root)) root = parent;
    if (root !== key) parents.set(key, root);
    return root;
  };
  const firstKey = ({ parameters }: Url): string => parameters.find(({ key }) => !isPager(key))?.key ?? '';
  for (const url of urls) {
    const root = rootOf(firstKey(url));
    for (const { key } of url.parameters) {
      const other = rootOf(key);
      if (other !== root && !isPager(key)) parents.set(other, root);
    }
  }
  return [...groupBy(urls, (url) => rootOf(firstKey(url))).values()];
}
