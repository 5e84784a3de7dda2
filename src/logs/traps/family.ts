import type { FamilyKind } from '../../model/log-report.ts';
import { FIRST_MARK } from '../../model/path-masking.ts';
import { TRACKING_KEY, unescaped } from '../paths.ts';
import type { SampledUrl } from './url-sample.ts';

export interface Parameter {
  /** Unescaped, and without an index: `f[]` for `f%5B0%5D`. */
  key: string;
  value: string;
  /** What stands before the value, as it was written: `&colour=`, `;jsessionid=` or `/colour-`. */
  lead: string;
}

/** A URL taken apart. Tracking tags are left out. */
export interface Url {
  sampled: SampledUrl;
  base: string;
  parameters: readonly Parameter[];
}

/** URLs that differ in one way, as a finder sees them. */
export interface Family {
  kind: FamilyKind;
  keys: string[];
  variants: Url[];
  /** The pages that they are variants of. */
  pages: readonly string[];
  /** What else is left of them without what varies, such as a list's second page. No rule may close this or a page. */
  stems?: readonly string[];
  /** Disallow patterns, the narrowest kind first. None where the log cannot tell variants from pages. */
  tiers: string[][];
  /** Each rule of the first tier that adds anything is needed, since crawlers go on to combine the keys that stay open. */
  needsFirstTier?: boolean;
  /** Other URLs that a rule may close, though they do not count as variants. */
  tolerates?: (url: Url) => boolean;
}

/** Fewer URLs are no load, and too few to show a shape. */
export const FEWEST_VARIANTS = 50;

/** Names are used only to keep pages open, never to find a trap. */
const PAGER =
  /^(?:pa?ge?(?:d|_?n(?:r|o|um(?:ber)?))?|p[aá]gina|seite|sid[ea]|sivu|strona|start|limitstart|offset|skip|cursor|before|after)$/i;
const [LANGUAGE, SURELY_LANGUAGE] = [/^[a-z]{2}(?:[-_][a-z]{2,4})?$/i, /^(?:en|de|fr|es)(?:$|[-_])/i];
const [VERSION, SURELY_VERSION] = [/^(?:v\d+|v?\d+(?:\.\d+)+|latest|stable)$/i, /^v\d|^\d+\.\d/i];

const areAll = (values: readonly string[], like: RegExp, sure: RegExp): boolean =>
  share(values, (value) => like.test(value)) > 0.9 && values.some((value) => sure.test(value));

export const areLanguages = (values: readonly string[]): boolean => areAll(values, LANGUAGE, SURELY_LANGUAGE);
export const areVersions = (values: readonly string[]): boolean => areAll(values, VERSION, SURELY_VERSION);
export const isPager = (key: string): boolean => PAGER.test(key);

const PARAMETER = /([?&;])([^=&;]*)(?:(=)((?:[^&;?]|;(?![\w-]+=)|\?(?![\w-]+=))*))?/g;
const MOST_PARAMETERS = 24;
const NONE: readonly Parameter[] = [];

export function takenApart(sampled: SampledUrl): Url {
  const { path } = sampled;
  const start = path.search(FIRST_MARK);
  if (start < 0) return { sampled, base: path, parameters: NONE };
  const parameters: Parameter[] = [];
  PARAMETER.lastIndex = start;
  for (
    let found = PARAMETER.exec(path);
    found !== null && parameters.length < MOST_PARAMETERS;
    found = PARAMETER.exec(path)
  ) {
    const { 1: mark, 2: written = '', 3: sign = '', 4: value = '' } = found;
    const key = /[%[]/.test(written) ? unescaped(written).replace(/\[\d+\]$/, '[]') : written;
    if (key !== '' && !TRACKING_KEY.test(key)) parameters.push({ key, value, lead: mark + written + sign });
  }
  return { sampled, base: path.slice(0, start), parameters };
}

/** The path of a URL with only some of its parameters. */
export function pathWith(
  { base, parameters }: Pick<Url, 'base' | 'parameters'>,
  isKept: (parameter: Parameter) => boolean = () => true,
): string {
  let [path, hasQuery] = [base, false];
  for (const parameter of parameters) {
    if (!isKept(parameter)) continue;
    const { lead, value } = parameter;
    const isInQuery: boolean = lead[0] === '?' || lead[0] === '&';
    path += isInQuery ? (hasQuery ? '&' : '?') + lead.slice(1) + value : lead + value;
    hasQuery ||= isInQuery;
  }
  return path;
}

export function valueIn({ parameters }: Url, key: string): string | undefined {
  for (const parameter of parameters) if (parameter.key === key) return parameter.value;
  return undefined;
}

export function share<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  let count = 0;
  for (const item of items) if (holds(item)) count++;
  return count / (items.length || 1);
}

export function distinct<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Key[] {
  return [...new Set(items.map(keyOf))];
}

export function median(numbers: readonly number[]): number {
  return Float64Array.from(numbers).sort()[numbers.length >> 1] ?? 0;
}

/** How many URLs some sampled ones stand for. */
export function weightOf(urls: readonly Url[]): number {
  return urls.reduce((sum, { sampled }) => sum + sampled.weight, 0);
}

/**
 * How many URLs there are for each of some things, such as values or pages, given the URLs of each. A sample lacks some
 * of the things, and Chao's estimate says how many from those that it has once and twice.
 */
export function urlsForEach(groups: Iterable<readonly Url[]>): number {
  let [things, sampled, weight, once, twice] = [0, 0, 0, 0, 0];
  for (const urls of groups) {
    things++;
    sampled += urls.length;
    weight += weightOf(urls);
    if (urls.length === 1) once++;
    if (urls.length === 2) twice++;
  }
  const unseen = weight <= sampled || once === 0 ? 0 : once ** 2 / (2 * twice + (once * sampled) / (weight - sampled));
  return weight / (things + unseen || 1);
}

export function firstFolder(path: string): string {
  return path.slice(0, path.indexOf('/', 1) + 1 || 1);
}

/** The one path, or the deepest folder that holds them all. */
export function commonPlace(paths: readonly string[]): string {
  let [common = '/'] = paths;
  if (paths.every((path) => path === common)) return common;
  common += '/';
  for (const path of paths) while (!`${path}/`.startsWith(common)) common = common.slice(0, -1);
  // A year or another number has neighbours, in this log or the next.
  return common.slice(0, common.lastIndexOf('/') + 1).replace(/(?<=\/)(?:\d+\/)+$/, '');
}
