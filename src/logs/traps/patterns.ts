import { groupBy } from '../../core/collections.ts';
import { commonPlace, distinct, firstFolder, type Url } from './family.ts';

/** Up to so many pages or folders get rules of their own. */
const FEW = 3;
const MOST_SCOPES = 8;

/**
 * Where rules on parameters may start, as alternatives: first the fewest places that hold all the variants, and then
 * smaller ones, in case that a page elsewhere has the same parameter.
 */
export function scopesOf(variants: readonly Url[]): string[][] {
  const byBase = [...groupBy(variants, ({ base }) => base)].sort(([, a], [, b]) => b.length - a.length);
  const bases = byBase.map(([base]) => base);
  if (bases.length <= FEW) return [bases];
  const scopeOf = (paths: readonly string[]): string => {
    const place = commonPlace(paths);
    return paths.length === 1 ? place : `${paths.includes(place.slice(0, -1)) ? place.slice(0, -1) : place}*`;
  };
  const folders = [...groupBy(bases, firstFolder).values()].map(scopeOf);
  const endings = distinct(bases, (base) => `${commonPlace(bases)}*${/\.\w{2,5}$|\/$/.exec(base)?.[0] ?? ''}`);
  const smaller = [...folders.slice(0, MOST_SCOPES), ...endings.slice(0, FEW), ...bases.slice(0, MOST_SCOPES)];
  return [folders.length <= FEW ? folders : [scopeOf(bases)], smaller];
}

/** Matches a parameter that follows another. */
export function notFirst(scope: string, lead: string): string {
  if (lead.startsWith('/')) return `${scope}/*${lead}`;
  const mark = lead.startsWith(';') ? ';' : '&';
  return scope.endsWith('*') ? scope + mark + lead.slice(1) : `${scope}?*${mark}${lead.slice(1)}`;
}

/** Matches a parameter that follows two others. */
export function afterTwo(scope: string, lead: string): string {
  return notFirst(lead.startsWith('/') ? `${scope}/*` : `${scope}?*&*`, lead);
}

/** Matches a parameter that comes a second time. One with an index, such as `f[1]`, does so by not being first. */
export function twice(scope: string, lead: string): string {
  return /\d/.test(lead.replace(/%../g, '')) ? notFirst(scope, lead) : `${scope}?*${lead.slice(1)}*${lead}`;
}

/** Matches a parameter that comes first. */
export function first(scope: string, lead: string): string {
  return lead.startsWith('&') ? `${scope}?${lead.slice(1)}` : scope + lead;
}

/** Matches both, on one page and for a key so long that no other is likely to end in it. Else it is the same as `first`. */
export function firstOrNot(scope: string, lead: string): string {
  return /^&[\w%[\]-]{4,}=/.test(lead) && !scope.includes('*') ? `${scope}?*${lead.slice(1)}` : first(scope, lead);
}

/** Each way in which one of the keys is written before its value. */
export function leadsOf(variants: readonly Url[], keys: ReadonlySet<string>): string[] {
  const leads = new Set<string>();
  for (const { parameters } of variants) for (const { key, lead } of parameters) if (keys.has(key)) leads.add(lead);
  // A key without a value would match every longer key too.
  return distinct([...leads], (lead) => lead.replace(/^\?/, '&')).filter((lead) => /[=/:~_-]$/.test(lead));
}

/** Rules for the keys wherever they stand, as one tier for each set of scopes. */
export function anywhere(
  variants: readonly Url[],
  keys: ReadonlySet<string>,
  tails: readonly string[] = [''],
): string[][] {
  const leads = leadsOf(variants, keys).flatMap((lead) => tails.map((tail) => lead + tail));
  return scopesOf(variants).map((scopes) =>
    scopes.flatMap((scope) => leads.flatMap((lead) => [first, notFirst, firstOrNot].map((form) => form(scope, lead)))),
  );
}
