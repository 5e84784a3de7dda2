import type { FamilyKind } from '../../model/log-report.ts';
import { looksRandom } from '../../model/path-masking.ts';
import { type Cluster, clustersOf, type Key, namesOf } from './cluster.ts';
import {
  distinct,
  type Family,
  FEWEST_VARIANTS,
  type Parameter,
  pathWith,
  share,
  type Url,
  valueIn,
  weightOf,
} from './family.ts';
import { anchorsOf, filterKeys, filterSteps, isRepeated } from './filter-keys.ts';
import { joiningMarks } from './joined.ts';
import type { KnownPages } from './known-pages.ts';
import { revisionsAndCopies, sideKeys } from './page-keys.ts';
import { type Found, familyOf, keysOf } from './parameter-rules.ts';
import { first, notFirst, scopesOf } from './patterns.ts';

const FEWEST_SUSPECTS = 300;

/** The families that parameters make. `isInPath`: the parameters are steps of the path. */
export function parameterFamilies(urls: readonly Url[], known: KnownPages, isInPath = false): Family[] {
  const all: Found[] = [];
  const suspects: Family[] = [];
  for (const cluster of clustersOf(urls)) {
    const found = foundIn(cluster, isInPath ? { filters: filterSteps(cluster) } : rolesIn(cluster, known), known);
    const keys = found === null ? [] : keysOf(found);
    const alike = all.find((other) => share(keys, (key) => keysOf(other).includes(key)) >= 0.5);
    if (found === null) suspects.push(...(isInPath ? [] : suspectIn(cluster, known)));
    else if (alike === undefined) all.push(found);
    else all[all.indexOf(alike)] = joined(alike, found);
  }
  return [...all.map(familyOf), ...suspects];
}

function joined(a: Found, b: Found): Found {
  return {
    kinds: new Map([...a.kinds, ...b.kinds]),
    numbered: new Set([...a.numbered, ...b.numbered]),
    counting: new Set([...a.counting, ...b.counting]),
    lists: new Map([...a.lists, ...b.lists]),
    variants: a.variants.concat(b.variants),
    pages: a.pages.concat(b.pages),
    stems: a.stems.concat(b.stems),
  };
}

/** The keys of a cluster that make variants. */
interface Roles {
  filters: Key[];
  copies?: Key[];
  revisions?: Key[];
  lists?: Found['lists'];
}

function rolesIn(cluster: Cluster, known: KnownPages): Roles {
  const { revisions, copies } = revisionsAndCopies(cluster, known);
  const others = cluster.keys.filter((key) => !revisions.includes(key) && !copies.includes(key));
  const lists: Found['lists'] = new Map();
  for (const key of others) {
    const marks = joiningMarks(
      [...key.values.keys()],
      key.urls.some(({ base }) => known.has(base)),
    );
    if (marks.length > 0 || isRepeated(key)) lists.set(key.name, marks);
  }
  const filters = filterKeys(
    cluster,
    others,
    others.filter(({ name }) => lists.has(name)),
    known,
  );
  const [anchor] = anchorsOf(cluster, others).filter(({ values }) => values.size > 1);
  if (revisions.length > 0 || (filters.length > 0 && anchor !== undefined))
    filters.push(...sideKeys(others, anchor, known).filter((key) => !filters.includes(key)));
  return { filters, copies, revisions, lists };
}

function foundIn(cluster: Cluster, roles: Roles, known: KnownPages): Found | null {
  const { filters, lists = new Map() } = roles;
  const kinds = new Map<string, FamilyKind>();
  for (const kind of ['filters', 'copies', 'revisions'] as const)
    for (const { name } of roles[kind] ?? []) kinds.set(name, kind);
  if (kinds.size + lists.size === 0) return null;

  const naming = cluster.keys.filter(({ name }) => !kinds.has(name) && !lists.has(name));
  // Only a revision is shown to be a variant whatever else its URL has.
  const doubtful = [...kinds.keys(), ...lists.keys()].filter((name) => kinds.get(name) !== 'revisions');
  const needed = new Map(naming.map((key) => [key.name, keysNeededBy(key, doubtful, known)]));
  const [variants, stems] = [[] as Url[], new Set<string>()];
  for (const url of cluster.all) {
    const isKept = (one: Parameter): boolean =>
      !(kinds.has(one.key) || isList(url, one, lists)) ||
      url.parameters.some(({ key }) => needed.get(key)?.has(one.key));
    if (url.parameters.every(isKept)) continue;
    variants.push(url);
    if (url.sampled.isFound) stems.add(pathWith(url, isKept));
  }
  if (weightOf(variants) < FEWEST_VARIANTS || share(variants, ({ sampled }) => sampled.isFound) < 0.2) return null;
  const anchors = new Set(naming.filter(({ urls }) => urls.length >= variants.length * 0.9).map(({ name }) => name));
  const pages = distinct(variants, (url) => pathWith(url, ({ key }) => anchors.has(key)));
  const numbers = filters.filter(({ isWords }) => !isWords);
  const [numbered, counting] = [namesOf(numbers), namesOf(numbers.filter(counts))];
  return { kinds, lists, numbered, counting, variants, pages, stems: [...stems] };
}

/** Whether most values follow each other at one distance, from near zero. A switch has only 0 and 1. */
function counts({ values }: Key): boolean {
  const numbers = [...values.keys()].map(Number).sort((a, b) => a - b);
  const steps = numbers.slice(1).map((number, at) => number - (numbers[at] as number));
  const step = Math.min(...steps);
  return (numbers.at(-1) ?? 0) > 1 && (numbers[0] ?? 0) <= step * 3 && share(steps, (one) => one === step) > 0.6;
}

function isList({ parameters }: Url, { key, value }: Parameter, lists: Found['lists']): boolean {
  const marks = lists.get(key);
  if (marks === undefined) return false;
  return marks.some((mark) => value.includes(mark)) || parameters.filter((one) => one.key === key).length > 1;
}

/** Those of `others` that a key's values hardly come without, as Joomla's `id` and `view`. The key may name a page. */
function keysNeededBy({ name, values }: Key, others: readonly string[], known: KnownPages): Set<string> {
  const alone = (urls: Url[]): string => pathWith(urls[0] as Url, ({ key }) => key === name);
  if (values.size < 5 || share([...values.values()], (urls) => known.find(alone(urls)) !== undefined) >= 0.1)
    return new Set();
  const isNeeded = (other: string): boolean =>
    share([...values.values()], (urls) => urls.some((url) => valueIn(url, other) === undefined)) < 0.1;
  return new Set(others.filter(isNeeded));
}

/** Many URLs on few paths, unless they plainly are pages: numbered, listed or visited. */
function suspectIn({ urls, all, keys }: Cluster, known: KnownPages): Family[] {
  const isId = ({ isWords, values }: Key): boolean =>
    !isWords || share([...values.keys()], (value) => /^\d+\b/.test(value) || looksRandom(value)) > 0.8;
  const hasOwnId = keys.some(
    (key) => isId(key) && key.values.size >= urls.length / 5 && distinct(key.urls, ({ base }) => base).length < 5,
  );
  const bases = distinct(urls, ({ base }) => base);
  const isWanted = urls.filter((url) => known.isWanted(pathWith(url))).length >= 3;
  const isMany =
    weightOf(urls) >= Math.max(FEWEST_SUSPECTS, bases.length * 10) &&
    share(urls, ({ sampled }) => sampled.isFound) >= 0.5;
  if (keys.length === 0 || hasOwnId || isWanted || !isMany) return [];
  return [{ kind: 'values', keys: keys.map(({ name }) => name), variants: [...all], pages: bases, tiers: [] }];
}

/** Links whose `&amp;` is escaped once more on each page that they lead to. */
export function escapedAgain(urls: readonly Url[]): Family[] {
  const variants = urls.filter(
    ({ parameters, sampled }) => parameters.length > 0 && /[?&]amp(?:;|%3B|%25)/i.test(sampled.path),
  );
  if (variants.length < FEWEST_VARIANTS) return [];
  // A single `&amp;` is a crawler's own slip, and may be its only way to a page.
  const leads = ['&amp;amp', '&amp%3B', '&amp%3b', '&amp%25'];
  const tiers = scopesOf(variants).map((scopes) =>
    scopes.flatMap((scope) => leads.flatMap((lead) => [first(scope, lead), notFirst(scope, lead)])),
  );
  const escaped = variants.filter(({ sampled }) => leads.some((lead) => sampled.path.includes(lead.slice(1))));
  return [{ kind: 'copies', keys: [], variants: escaped, pages: distinct(escaped, ({ base }) => base), tiers }];
}
