import { groupBy } from '../../core/collections.ts';
import {
  distinct,
  type Family,
  FEWEST_VARIANTS,
  isPager,
  median,
  type Parameter,
  share,
  type Url,
  valueIn,
  weightOf,
} from './family.ts';
import { anywhere } from './patterns.ts';

/** Years around the log's own whose pages may have something on them. Nobody plans further ahead than `FAR_AHEAD`. */
const [BEHIND, AHEAD, FAR_AHEAD] = [1, 2, 5];
const FIRST_YEAR_OF_THE_WEB = 1993;
const [MONTH, DAY] = ['(?:0?[1-9]|1[0-2])', String.raw`(?:0?[1-9]|[12]\d|3[01])`];
/** By how much the Buddhist and the Hebrew year are ahead. Sites date their archives by those too. */
const OTHER_ERAS = [543, 3761];
const MARK = '(?:[-./]|%2F)';
/** A date by year, or by day or month first. */
const DATE = String.raw`(?:(?<year>[1-9]\d{3})(?:${MARK}(?:(?<month>${MONTH})(?:${MARK}${DAY})?|W\d\d?)|(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])?)|(?:${DAY}${MARK})?${DAY}(?<mark>${MARK})(?<late>[1-9]\d{3}))`;
const IN_PATH = new RegExp(String.raw`^(?<before>\D*?(?:\d+[^\d./-]\D*?|\d{1,3}/\D+?)?(?<=[/_-]))${DATE}(?:/|\.\w+)?$`);
const AS_VALUE = new RegExp(String.raw`^${DATE}(?:(?:T|\+|%20)[\d:%A.+Z-]+)?$`);
const QUARTER_HOUR = 900;
const SECONDS = /^\d{10}$/;

interface Dated {
  url: Url;
  year: number;
  /** NaN where it is not known. */
  month: number;
  /** The key, or else the path before the date. */
  slot: string;
  /** The pattern for what stands in the date before its year. Null where its year cannot be matched. */
  beforeYear: string | null;
}

function dateIn(url: Url, slot: string, groups: Record<string, string | undefined>): Dated {
  const { year, late, mark } = groups;
  return {
    url,
    slot,
    year: Number(year ?? late),
    month: Number(groups.month),
    beforeYear: year === undefined ? `*${mark}` : '',
  };
}

function datesIn(url: Url): Dated[] {
  const dates: Dated[] = [];
  const inPath = /\d{4}/.test(url.base) ? IN_PATH.exec(url.base)?.groups : undefined;
  if (inPath !== undefined) dates.push(dateIn(url, inPath.before ?? '', inPath));
  for (const { key, value } of url.parameters) {
    const groups = value.length >= 6 ? AS_VALUE.exec(value)?.groups : undefined;
    if (groups !== undefined) dates.push(dateIn(url, key, groups));
    else if (SECONDS.test(value))
      dates.push({
        url,
        slot: key,
        year: 1970 + Math.floor(Number(value) / 31_556_952),
        month: Number.NaN,
        beforeYear: null,
      });
    else if (/^[1-9]\d{3}$/.test(value) && url.parameters.length > 1) dates.push(dateIn(url, key, { year: value }));
  }
  return dates;
}

/** Dates that run on far past the log's own. The past alone shows nothing, since an archive may reach far back. */
export function calendars(urls: readonly Url[], now: number): Family[] {
  const thisYear = new Date(now).getUTCFullYear();
  return [...groupBy(urls.flatMap(datesIn), ({ slot }) => slot)].flatMap(([slot, dated]) => {
    const isShown = (own: readonly [Dated, ...Dated[]]): boolean => runsOn(own, urls, thisYear);
    // A calendar may stand on many pages, while its key may as well hold an id on another.
    const byPage = slot.startsWith('/') ? [] : [...groupBy(dated, ({ url }) => url.base).values()];
    const shown = isShown(dated) ? dated : byPage.filter(isShown).flat();
    return shown.length === 0 ? [] : calendarOf(slot, withoutEvents(shown, thisYear), urls, thisYear);
  });
}

/** Whether dates run on, and are no numbers of products or documents that only look like dates. */
function runsOn(dated: readonly [Dated, ...Dated[]], urls: readonly Url[], thisYear: number): boolean {
  const far = dated.filter(({ year, url }) => year > thisYear + FAR_AHEAD && url.sampled.isFound);
  if (far.length < Math.max(12, dated.length / 10) || !areYears(dated, far, thisYear)) return false;
  // Numbered sections run out sooner than months do.
  if (share(far, ({ month }) => month >= 10) < share(far, ({ month }) => month <= 3) * 0.6) return false;
  const [{ slot, url, beforeYear }] = dated;
  const bases = new Set(dated.map((one) => one.url.base));
  const isInSlot = slot.startsWith('/')
    ? ({ base }: Url): boolean => base.startsWith(slot) && /^[\d/.-]{5,}$/.test(base.slice(slot.length))
    : ({ base, parameters }: Url): boolean => bases.has(base) && parameters.some(({ key }) => key === slot);
  // The neighbours of such numbers are no dates.
  if (urls.filter(isInSlot).length > dated.length * 1.25) return false;
  if (beforeYear === null) return share(far, (one) => Number(valueIn(one.url, slot)) % QUARTER_HOUR === 0) > 0.9;
  const isBareYear = valueIn(url, slot)?.length === 4;
  return (
    !isBareYear ||
    hasMonths(far.flatMap((one) => one.url.parameters.filter(({ key }) => key !== slot && !isPager(key))))
  );
}

/** A crawler starts from the present, and what it finds far ahead is the same empty page. One of the two must show. */
function areYears(dated: readonly Dated[], far: readonly Dated[], thisYear: number): boolean {
  const isInEra = (ahead: number): boolean =>
    far.every(({ year }) => year > thisYear + ahead - 100 && year <= thisYear + ahead + AHEAD);
  const sizes = far.map(({ url }) => url.sampled.pageSize);
  const usual = median(sizes);
  const startsNow = dated.some(({ year }) => Math.abs(year - thisYear) < 20);
  const isEmpty = share(sizes, (size) => Math.abs(size - usual) <= usual / 20) > 0.8;
  const isWithinReach = median(far.map(({ year }) => year)) < thisYear + 500;
  return !OTHER_ERAS.some(isInEra) && (isWithinReach ? startsNow || isEmpty : startsNow && isEmpty);
}

function hasMonths(parameters: readonly Parameter[]): boolean {
  return [...groupBy(parameters, ({ key }) => key).values()].some((own) => {
    const months = distinct(own, ({ value }) => Number(value));
    return months.length >= 12 && months.every((month) => month >= 0 && month <= 12);
  });
}

/** Leaves out the URLs with a key that the far future hardly has, such as the number of an event. */
function withoutEvents(dated: readonly Dated[], thisYear: number): Dated[] {
  const far = dated.filter(({ year }) => year > thisYear + FAR_AHEAD);
  const byKey = groupBy(
    far.flatMap(({ url }) => url.parameters),
    ({ key }) => key,
  );
  return dated.filter(({ url }) => url.parameters.every(({ key }) => (byKey.get(key)?.length ?? 0) > far.length / 100));
}

function calendarOf(slot: string, dated: readonly Dated[], urls: readonly Url[], thisYear: number): Family[] {
  const isNear = (year: number): boolean => year >= thisYear - BEHIND && year <= thisYear + AHEAD;
  const isPast = (year: number): boolean => year >= FIRST_YEAR_OF_THE_WEB && year < thisYear - BEHIND;
  const sizesOf = (holds: (year: number) => boolean): number[] =>
    dated.filter(({ year, url }) => holds(year) && url.sampled.pageSize > 0).map(({ url }) => url.sampled.pageSize);
  // The far future is empty, so pages of its size are empty too.
  const empty = Float64Array.from(sizesOf((year) => year > thisYear + FAR_AHEAD)).sort();
  const [least = 0, most = 0] = [empty[Math.floor(empty.length * 0.02)], empty[Math.floor(empty.length * 0.98)]];
  const hasContent = (holds: (year: number) => boolean): boolean =>
    share(sizesOf(holds), (size) => size < least * 0.97 || size > most * 1.03) > 0.2;
  const keepsPast = slot === '/' || hasContent(isPast);
  const isKept = (year: number): boolean => isNear(year) || (keepsPast && isPast(year));
  const closed = dated.filter(({ year }) => !isKept(year));
  const variants = closed.map(({ url }) => url);
  if (weightOf(variants) < FEWEST_VARIANTS) return [];

  const starts = [2, 3, 4].flatMap((length) => distinct(closed, ({ year }) => String(year).slice(0, length)));
  const kept = Array.from({ length: thisYear + AHEAD }, (_, year) => year + 1).filter(isKept);
  const isSafe = (start: string): boolean =>
    !kept.some((year) => String(year).startsWith(start)) && (slot !== '/' || start.length > 2);
  const safe = starts.filter((start) => isSafe(start) && (start.length < 4 || !isSafe(start.slice(0, 3))));
  const tails = distinct(closed, ({ beforeYear }) => beforeYear).flatMap((before) =>
    before === null ? [] : safe.map((start) => before + start),
  );
  const own = new Set(dated.map(({ url }) => url.sampled));
  // A rule on years closes the present one day, so one on all dates is better where they all are empty.
  const isAllEmpty = !keepsPast && !hasContent(isNear);
  const family = { kind: 'calendar' as const, variants, tolerates: (url: Url) => isAllEmpty && own.has(url.sampled) };
  if (slot.startsWith('/')) {
    const isAlone =
      isAllEmpty &&
      !urls.some(
        (url) =>
          url.base.startsWith(slot) &&
          url.base !== slot &&
          url.sampled.isFound &&
          !/^[\d/.W-]*$/.test(url.base.slice(slot.length)),
      );
    const whole = isAlone ? distinct(closed, ({ url }) => url.base.slice(0, slot.length + 1)) : [];
    return [{ ...family, keys: [], pages: [slot], tiers: [whole, tails.map((tail) => slot + tail)] }];
  }
  const keys = new Set([slot]);
  const tiers = [...(isAllEmpty ? anywhere(variants, keys) : []), ...anywhere(variants, keys, tails)];
  return [{ ...family, keys: [slot], pages: distinct(variants, ({ base }) => base), tiers }];
}
