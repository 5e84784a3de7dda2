import { groupBy } from '../../core/collections.ts';
import type { FamilyKind } from '../../model/log-report.ts';
import { distinct, type Family, type Url } from './family.ts';
import { withMarks } from './joined.ts';
import { afterTwo, anywhere, first, firstOrNot, leadsOf, notFirst, scopesOf, twice } from './patterns.ts';

/** What was found in one cluster or, once joined, in several with the same keys. */
export interface Found {
  /** The keys that make a variant wherever they stand, and why. */
  kinds: Map<string, FamilyKind>;
  /** Those among them with numbers for values. By itself, such a key may name a category. */
  numbered: Set<string>;
  /** Those whose numbers go in even steps. One may be a page number under an unknown name. */
  counting: Set<string>;
  /** The keys that make a variant with several values, and the marks between those. None for a key that is repeated. */
  lists: Map<string, string[]>;
  variants: Url[];
  pages: string[];
  stems: string[];
}

const MOST_VALUE_RULES = 40;

export const keysOf = ({ kinds, lists }: Found): string[] => [...new Set([...kinds.keys(), ...lists.keys()])];

export function familyOf(found: Found): Family {
  const { kinds, counting, lists, variants, pages, stems } = found;
  const uses = new Map<string, number>();
  for (const { parameters } of variants) for (const { key } of parameters) uses.set(key, (uses.get(key) ?? 0) + 1);
  const keys = keysOf(found).sort((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0));
  const kindOf = (key: string): FamilyKind => kinds.get(key) ?? (lists.get(key)?.length ? 'joined' : 'filters');
  const [kind = 'filters', otherKind] = distinct(keys, kindOf).filter(
    (one, _, all) => one !== 'joined' || all.length === 1,
  );
  const bases = new Set(variants.map(({ base }) => base));
  // The same filters on a page that had too few to show them, and feeds of the variants.
  const tolerates = ({ sampled, base, parameters }: Url): boolean =>
    sampled.isPage !== bases.has(base) && parameters.slice(1).some(({ key }) => kinds.has(key) && !counting.has(key));
  const tiers = tiersOf(found);
  return {
    kind: otherKind ? 'parameters' : kind,
    keys,
    variants,
    pages,
    stems,
    tiers,
    needsFirstTier: true,
    tolerates,
  };
}

/** A key that follows another is the least like a page. One that stands first may be a category's, so it comes late. */
function tiersOf(found: Found): string[][] {
  const { kinds, numbered, counting, lists, variants } = found;
  const scopes = scopesOf(variants);
  const rules = (leads: readonly string[], form: (scope: string, lead: string) => string): string[][] =>
    scopes.map((own) => own.flatMap((scope) => leads.map((lead) => form(scope, lead))));
  const leadsWhere = (holds: (key: string) => boolean): string[] =>
    leadsOf(variants, new Set(keysOf(found).filter(holds)));
  const all = leadsWhere((key) => kinds.has(key));
  const uncounted = leadsWhere((key) => kinds.has(key) && !counting.has(key));
  const words = leadsWhere((key) => kinds.has(key) && !numbered.has(key));
  const repeated = leadsWhere((key) => lists.get(key)?.length === 0);
  const joined = new Set([...lists.keys()].filter((key) => lists.get(key)?.length));
  const marks = [...new Set([...lists.values()].flat())];
  const [shortLists = [], ...longLists] = withMarks(marks).map((tails) => anywhere(variants, joined, tails));
  return [
    ...rules(uncounted, notFirst),
    ...rules(repeated, twice),
    ...shortLists,
    ...rules(all, notFirst),
    ...rules(words, firstOrNot),
    ...rules(words, first),
    // For where visitors or the list have some of the combinations.
    ...rules(all, afterTwo),
    ...longLists.flat(),
    ...rules(
      valueLeads(variants, (key) => kinds.has(key) && !counting.has(key)),
      (scope, lead) => (lead.startsWith('?') ? `${scope}${lead}&` : notFirst(scope, lead)),
    ),
  ];
}

/** Each value of the keys with few, for where a page has another: `do=edit`, or any colour but the one that a visitor came to. */
function valueLeads(variants: readonly Url[], isFilter: (key: string) => boolean): string[] {
  const byKey = groupBy(
    variants.slice(0, 5000).flatMap(({ parameters }) => parameters.filter(({ key }) => isFilter(key))),
    ({ key }) => key,
  );
  return [...byKey.values()].flatMap((own) => {
    if (distinct(own, ({ value }) => value).length > MOST_VALUE_RULES) return [];
    const leads = distinct(own, ({ lead, value }) => lead + value).filter((lead) =>
      /^[?&;][\w.-]+=[\w-]{1,30}$/.test(lead),
    );
    return leads;
  });
}
