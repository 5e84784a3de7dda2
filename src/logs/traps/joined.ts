import { groupBy } from '../../core/collections.ts';
import { commonPlace, distinct, type Family, FEWEST_VARIANTS, firstFolder, share, type Url } from './family.ts';

const LIST_MARK = /[,|;~]|%2C|%7C|%3B/gi;
/** These also part the words of a title or a search. */
const SPACE = /\+|%20|%2B/gi;
/** Groups of values, as in `Colour-Red-Blue/Size-S`. */
const GROUP_MARK = /[/-]|%2F/gi;

/** The marks that join a few tags into many values, or none. `isOnManyPages`: the values come on top of several pages. */
export function joiningMarks(values: readonly string[], isOnManyPages = false): string[] {
  if (values.length < FEWEST_VARIANTS) return [];
  const isGrouped = isOnManyPages && share(values, (value) => /-.*(?:\/|%2F).*-/i.test(value)) > 0.3;
  // Between numbers, a dash parts no words.
  const areNumbers = share(values, (value) => /^\d+(?:[_-]\d+){2,}$/.test(value)) > 0.5;
  for (const mark of [LIST_MARK, SPACE, ...(areNumbers ? [/[_-]/g] : []), ...(isGrouped ? [GROUP_MARK] : [])]) {
    const lists = values.map((value) => value.split(mark));
    const joined = lists.filter((list) => list.length > 1);
    const tags = new Set(joined.flat());
    const lengths = [...groupBy(joined, ({ length }) => length).values()].filter((own) => own.length >= 10);
    const isShown =
      joined.length >= Math.max(FEWEST_VARIANTS, tags.size * (mark === LIST_MARK ? 4 : 8)) &&
      (lengths.length > 1 || (mark === LIST_MARK && areFromOneStock(joined)));
    if (!isShown) continue;
    const alone = lists.filter(([tag = '', other]) => other === undefined && tags.has(tag));
    if (mark !== SPACE || alone.length >= tags.size * 0.3)
      return distinct(
        values.flatMap((value) => value.match(mark) ?? []),
        String,
      );
  }
  return [];
}

/** Three words or more, of which most may stand in several places. The parts of an address or a position may not. */
function areFromOneStock(lists: readonly string[][]): boolean {
  const [firsts, lasts] = [distinct(lists, (list) => list[0] ?? ''), new Set(lists.map((list) => list.at(-1)))];
  return (
    share(lists, (list) => list.length > 2) > 0.9 && share(firsts, (tag) => lasts.has(tag) && /\p{L}/u.test(tag)) > 0.5
  );
}

/** Tiers of patterns for a value with two tags or more, then three, and so on, in case that short lists are pages. */
export function withMarks(marks: readonly string[]): string[][] {
  return [1, 2, 3, 4].map((times) => marks.map((mark) => `*${mark}`.repeat(times)));
}

/** Tags joined in one step of the path. */
export function joinedInPath(urls: readonly Url[]): Family[] {
  const isMarked = (text: string): boolean => /[,|+~]|%(?:2C|7C|20|2B)/i.test(text);
  const slotOf = ({ base }: Url): string => `${base.split('/').findIndex(isMarked)}${firstFolder(base)}`;
  const slots = groupBy(
    urls.filter(({ base }) => isMarked(base)),
    slotOf,
  );
  return [...slots.values()].flatMap((variants): Family[] => {
    if (variants.length < FEWEST_VARIANTS) return [];
    const depth = variants[0].base.split('/').findIndex(isMarked);
    const pages = distinct(variants, ({ base }) => `${base.split('/', depth).join('/')}/`);
    const place = commonPlace(pages);
    const steps = distinct(
      urls.filter(({ base }) => base.startsWith(place)),
      ({ base }) => base.split('/')[depth] ?? '',
    );
    const marks = joiningMarks(steps);
    if (marks.length === 0) return [];
    const scope = place + '*/'.repeat(depth - place.split('/').length + 1);
    const tiers = withMarks(marks).map((tails) => tails.map((tail) => scope + tail));
    return [{ kind: 'joined', keys: [], variants, pages, tiers }];
  });
}

const FEWEST_STEPS = 3;
const DEEPEST_RULE = 8;

/** Steps that follow each other in any order: filters without names, or relative links that loop. */
export function stepsInAnyOrder(urls: readonly Url[]): Family[] {
  const deep = urls
    .filter(({ base }) => /^(?:\/[^/]+){3}/.test(base))
    .map((url) => ({ url, steps: url.base.split('/') }));
  const followers = new Map<string, Set<string>>();
  for (const { steps } of deep)
    for (let at = 2; at < steps.length; at++) {
      const [step = '', next = ''] = [steps[at - 1], steps[at]];
      if (/\D/.test(step) && /\D/.test(next)) followers.get(step)?.add(next) ?? followers.set(step, new Set([next]));
    }
  const free = new Set(
    [...followers]
      .filter(([step, own]) => [...own].some((next) => followers.get(next)?.has(step)))
      .map(([step]) => step),
  );
  const found = deep.flatMap(({ url, steps }) => {
    const own = steps.filter((step) => free.has(step));
    return own.length < FEWEST_STEPS
      ? []
      : { url, own, place: `${steps.slice(0, steps.indexOf(own[0] ?? '')).join('/')}/` };
  });
  return [...groupBy(found, ({ place }) => firstFolder(place)).values()].flatMap((all): Family[] => {
    const variants = all.map(({ url }) => url);
    const steps = [
      ...groupBy(
        all.flatMap(({ own }) => own),
        String,
      ),
    ]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([step]) => step);
    const lengths = [...groupBy(all, ({ own }) => own.length).values()].filter((own) => own.length >= all.length / 20);
    if (variants.length < Math.max(FEWEST_VARIANTS, steps.length * 8) || lengths.length < 2) return [];
    const places = distinct(all, ({ place }) => place);
    // Many other steps behind them are the names of pages.
    const named = new Set(variants.flatMap(({ base }) => base.split('/')).filter((step) => !free.has(step)));
    if (named.size > places.length + variants.length / 8) return [];
    const place = commonPlace(places);
    const twice = steps
      .slice(0, DEEPEST_RULE)
      .flatMap((step) =>
        ['', '*/'].flatMap((gap) => [`${place}${gap}${step}/*/${step}/`, `${place}${gap}${step}/${step}/`]),
      );
    // From the root, a rule on depth would reach the whole site.
    const depths =
      place === '/'
        ? []
        : Array.from({ length: DEEPEST_RULE - 1 }, (_, less) => [place + '*/'.repeat(DEEPEST_RULE - less)]);
    const stems = places.map((one) => `${one}page/2/`);
    const tiers = [...depths, twice];
    return [
      {
        kind: 'joined',
        keys: [],
        variants,
        pages: places,
        stems,
        tiers,
        tolerates: ({ base }) =>
          base.startsWith(place) &&
          base
            .slice(place.length)
            .split('/')
            .filter((step) => step !== '')
            .every((step, _, own) => own.length > 1 && free.has(step)),
      },
    ];
  });
}
