import { matches, type Shape } from '../../core/glob.ts';
import type { RobotsFile } from '../../core/robots.ts';
import type { CrawlerActivity, LogReport, SuspectFamily, Trap, UrlFamily } from '../../model/log-report.ts';
import type { Publicity } from '../../model/path-masking.ts';
import { calendars } from './calendars.ts';
import { describe, describeTrap, sum } from './describe.ts';
import { distinct, type Family, FEWEST_VARIANTS, share, takenApart, type Url } from './family.ts';
import { joinedInPath, stepsInAnyOrder } from './joined.ts';
import { KnownPages, type PageSources } from './known-pages.ts';
import { withNamedSteps } from './named-steps.ts';
import { escapedAgain, parameterFamilies } from './parameters.ts';
import { tokensAtEnd, tokensInPath } from './path-tokens.ts';
import { narrowestRules, OpenPaths, pastAllows, shapeOf } from './rules.ts';
import { sessionsInQuery } from './sessions.ts';
import type { SampledUrl } from './url-sample.ts';

export interface Traffic extends PageSources {
  /** Requests that failed verification count as a known crawler's all the same. */
  hasProxyDoubt: boolean;
  crawlers: readonly CrawlerActivity[];
  robots: RobotsFile | null;
  /** When the logs end. */
  now: number;
  publicity(part: string): Publicity;
}

/** The shares of crawlers' requests below which a trap, and a family that may be pages, are not worth a mention. */
const [SMALLEST_TRAP, SMALLEST_SUSPECT] = [0.005, 0.05];
/** Where so many variants are listed or visited, the others are pages too. */
const MOST_WANTED = 0.1;
const [MOST_FAMILIES, MOST_SUSPECTS] = [20, 5];

const closes = (rules: readonly Shape[], { path }: SampledUrl): boolean => rules.some((rule) => matches(rule, path));

const sampledIn = ({ variants }: Family): SampledUrl[] => distinct(variants, ({ sampled }) => sampled);

const closableIn = (families: readonly Family[]): Set<SampledUrl> =>
  new Set(families.filter(({ tiers }) => tiers.length > 0).flatMap(sampledIn));

/** Finds families of URLs by their shape, and for each the rules that close it and no page. */
export function findTraps(traffic: Traffic): Pick<LogReport, 'traps' | 'suspects'> {
  const { all, studied } = traffic.sample.urls(traffic.hasProxyDoubt);
  const urls = studied.map(takenApart);
  const [named, unnamed] = [sum(all, 'requests'), sum(all, 'unnamed')];
  const weighs = (own: readonly SampledUrl[], least: number): boolean =>
    sum(own, 'requests') >= Math.max(FEWEST_VARIANTS / 2, named * least);
  const isCrowded = (own: readonly SampledUrl[]): boolean =>
    sum(own, 'unnamed') >= Math.max(FEWEST_VARIANTS, (named + unnamed) * SMALLEST_SUSPECT);
  const known = new KnownPages(traffic);
  const families = familiesIn(
    urls.filter(({ sampled }) => sampled.isPage),
    known,
    traffic.now,
  )
    .filter((family) => {
      const own = sampledIn(family);
      return weighs(own, SMALLEST_TRAP) || isCrowded(own);
    })
    .slice(0, MOST_FAMILIES);
  if (families.length === 0) return { traps: [], suspects: [] };

  const pageTest = pageTests(traffic, all, urls, families);
  /** The rules of the traps so far, and all their variants. */
  const [earlier, explained] = [[] as Shape[], new Set<SampledUrl>()];
  const [traps, suspects]: [Trap[], SuspectFamily[]] = [[], []];
  for (const family of families) {
    const own = sampledIn(family);
    const isCrawled = weighs(own, SMALLEST_TRAP);
    const mayClose =
      isCrawled && family.tiers.length > 0 && share(own, ({ path }) => known.isWanted(path)) < MOST_WANTED;
    const narrowest = mayClose ? narrowestRules(own, family, pageTest(family)) : [];
    const { rules, isOverruled } = pastAllows(narrowest, own, traffic.robots);
    const shapes = rules.map((rule) => shapeOf(rule));
    const closed =
      shapes.length === 0 ? [] : all.filter((url) => closes(shapes, url) && !closes(earlier, url) && !isOverruled(url));
    const rest = own.filter((url) => !explained.has(url) && !closes(earlier, url));
    if (weighs(closed, SMALLEST_TRAP) && sum(closed, 'requests') >= sum(rest, 'requests') / 10) {
      traps.push(describeTrap(family, rules, closed, traffic));
      earlier.push(...shapes);
      for (const url of own) explained.add(url);
    } else if (weighs(rest, SMALLEST_SUSPECT) || (family.tiers.length > 0 && isCrowded(rest))) {
      const reason = family.tiers.length === 0 ? 'may-be-pages' : isCrawled ? 'has-pages' : 'unnamed';
      if (rest.length >= own.length / 2) suspects.push({ ...describe(family, rest, traffic.publicity), reason });
    }
  }
  const costliest = (a: UrlFamily, b: UrlFamily): number =>
    b.requests - a.requests || b.unnamedRequests - a.unnamedRequests;
  return { traps: traps.sort(costliest), suspects: suspects.sort(costliest).slice(0, MOST_SUSPECTS) };
}

/** For each family, whether a rule would close a page. Any URL that exists is one, unless it is shown to be a variant. */
function pageTests(
  { listed, landings }: Traffic,
  all: readonly SampledUrl[],
  studied: readonly Url[],
  families: readonly Family[],
): (family: Family) => (pattern: string) => boolean {
  const variants = closableIn(families);
  const presumed = studied.filter(({ sampled }) => sampled.isFound && !variants.has(sampled));
  // An advertisement or a product feed leads to what a crawler for ads asks for.
  const advertised = all.filter(({ tallies }) =>
    tallies.some(({ crawler, outcome }) => crawler.purpose === 'ads' && outcome !== 'impostor'),
  );
  const certain = [listed.paths, landings.paths, advertised.map(({ path }) => path)].map(
    (paths) => new OpenPaths(paths),
  );
  return (family) => {
    const others = presumed.filter((url) => !family.tolerates?.(url));
    // Where not every landing was kept, a variant may be one.
    const unchecked = landings.isWhole ? [] : family.variants.filter(({ sampled }) => landings.mayLack(sampled.path));
    const own = new OpenPaths([
      ...family.pages,
      ...(family.stems ?? []),
      ...[...others, ...unchecked].map(({ sampled }) => sampled.path),
    ]);
    return (pattern) => [own, ...certain].some((paths) => paths.areHitBy(pattern));
  };
}

/** A URL counts in the first family whose rules close it. Those for which there can be no rule come last. */
function familiesIn(asked: readonly Url[], known: KnownPages, now: number): Family[] {
  if (asked.length < FEWEST_VARIANTS) return [];
  const sessions = sessionsInQuery(asked, known);
  const sessionKeys = new Set(sessions.flatMap(({ keys }) => keys));
  const urls =
    sessions.length === 0
      ? asked
      : asked.map((url) => ({ ...url, parameters: url.parameters.filter(({ key }) => !sessionKeys.has(key)) }));
  const families = calendars(urls, now);
  const finders = [
    escapedAgain,
    (rest: Url[]) => parameterFamilies(rest, known),
    joinedInPath,
    (rest: Url[]) =>
      withNamedSteps(rest).flatMap((own) => [
        ...parameterFamilies(own, known, true),
        ...calendars(
          own.filter(({ parameters }) => parameters.length > 0),
          now,
        ),
      ]),
    (rest: Url[]) => tokensInPath(rest, known),
    (rest: Url[]) => tokensAtEnd(rest, known),
    stepsInAnyOrder,
  ];
  for (const find of finders) {
    const taken = closableIn(families);
    families.push(...find(urls.filter(({ sampled }) => !taken.has(sampled))));
  }
  return [...families, ...sessions].sort((a, b) => Number(a.tiers.length === 0) - Number(b.tiers.length === 0));
}
