import { matches, type Shape } from '../../core/glob.ts';
import type { RobotsFile } from '../../core/robots.ts';
import { maskQuery } from '../../model/path-masking.ts';
import { unescaped } from '../paths.ts';
import type { Family } from './family.ts';
import type { SampledUrl } from './url-sample.ts';

/** Rules that save this share of a family's requests will do. The last few are those most like pages. */
const ENOUGH = 0.95;
/** A rule that saves less is not worth a line. */
const WORTH_A_RULE = 0.01;
const MOST_RULES = 25;
/** Text from a log becomes a line of the file only if it is printable, and has nothing in it that a parser would act on. */
const PLAIN_PATTERN = /^\/[!%-~]{1,200}$/;

export function shapeOf(pattern: string, spelt: (text: string) => string = String): Shape {
  const [prefix = '', ...pieces] = pattern.split('*').map((piece) => spelt(piece));
  return { prefix, pieces: pieces.filter((piece) => piece !== ''), anchored: false };
}

/** What matches in any dialect, or on a server that ignores case, also matches in this spelling. */
const loosely = (text: string): string => unescaped(text).toLowerCase();
const MARK = /[?&;]/;

/** Paths that no rule may close. */
export class OpenPaths {
  private readonly paths: readonly string[];
  /** Spelt loosely on first use. Most rules are about parameters, and most pages have none. */
  private readonly spelt: { all?: string[]; withParameters?: string[] } = {};

  constructor(paths: readonly string[]) {
    this.paths = paths;
  }

  areHitBy(pattern: string): boolean {
    const kind = MARK.test(pattern) ? 'withParameters' : 'all';
    this.spelt[kind] ??= this.paths.filter((path) => kind === 'all' || MARK.test(path)).map(loosely);
    const shape = shapeOf(pattern, loosely);
    return this.spelt[kind].some((path) => matches(shape, path));
  }
}

interface Choice {
  pattern: string;
  /** Places among the variants. */
  closes: number[];
}

/**
 * The fewest rules that will do, each of the narrowest tier that has one. `closesPage` says whether a rule must not be
 * used.
 */
export function narrowestRules(
  variants: readonly SampledUrl[],
  { tiers, needsFirstTier = false }: Pick<Family, 'tiers' | 'needsFirstTier'>,
  closesPage: (pattern: string) => boolean,
): string[] {
  const weighed = variants.map(({ path, requests, unnamed }) => ({ path, cost: requests + unnamed / 100 }));
  const total = weighed.reduce((sum, { cost }) => sum + cost, 0);
  const closedBy = new Int32Array(weighed.length);
  const gainOf = ({ closes }: Choice, times = 0): number =>
    closes.reduce((sum, at) => sum + (closedBy[at] === times ? (weighed[at]?.cost ?? 0) : 0), 0) / total;
  const count = ({ closes }: Choice, step: number): void => {
    for (const at of closes) closedBy[at] = (closedBy[at] as number) + step;
  };
  const choiceOf = (pattern: string): Choice => {
    const shape = shapeOf(pattern);
    const closes: number[] = [];
    for (const [at, { path }] of weighed.entries()) if (matches(shape, path)) closes.push(at);
    return { pattern, closes };
  };
  let [chosen, saved]: [Choice[], number] = [[], 0];
  for (const tier of tiers) {
    if (saved >= ENOUGH) break;
    const open = new Set(
      [...new Set(tier.map((pattern) => pattern.replace(/\*+/g, '*')))].filter(isSafeToWrite).map(choiceOf),
    );
    while (chosen.length < MOST_RULES) {
      const [best] = [...open].map((choice) => ({ choice, gain: gainOf(choice) })).sort((a, b) => b.gain - a.gain);
      if (best === undefined || best.gain <= (needsFirstTier && tier === tiers[0] ? 0 : WORTH_A_RULE)) break;
      open.delete(best.choice);
      if (closesPage(best.choice.pattern)) continue;
      count(best.choice, 1);
      saved += best.gain;
      chosen.push(best.choice);
      // A wider rule may make earlier ones needless.
      chosen = chosen.filter((choice) => gainOf(choice, 1) > 0 || void count(choice, -1));
    }
  }
  return chosen.map(({ pattern }) => pattern).sort();
}

function isSafeToWrite(pattern: string): boolean {
  const [path = ''] = pattern.split(/[?;&]/);
  return PLAIN_PATTERN.test(pattern) && /[^/*]|(?:\*\/){2}/.test(pattern) && maskQuery(path) === path;
}

/**
 * The longest pattern decides, so `Allow: /products/` overrules `/*?sid=`. This adds the same rule below each such folder.
 * An Allow that says more than a folder is the owner's own exception, and stays.
 */
export function pastAllows(
  narrowest: readonly string[],
  variants: readonly SampledUrl[],
  robots: RobotsFile | null,
): { rules: string[]; isOverruled(url: SampledUrl): boolean } {
  const rules = new Map(narrowest.map((pattern) => [pattern, shapeOf(pattern)]));
  const allows = new Map<number, string>();
  const overruling = (url: SampledUrl): { allow: string; rule: string } | null => {
    const [{ path }, token] = [url, url.tallies[0]?.crawler.token ?? '*'];
    const line = robots?.decidingLine(path, token) ?? 0;
    if (line === 0) return null;
    if (!allows.has(line)) {
      const rule = robots?.explain(path, token).rule;
      allows.set(line, rule?.type === 'allow' ? rule.pattern : '');
    }
    const allow = allows.get(line) ?? '';
    const [rule] = [...rules]
      .filter(([, shape]) => matches(shape, path))
      .map(([pattern]) => pattern)
      .sort((a, b) => b.length - a.length);
    return rule !== undefined && rule.length <= allow.length ? { allow, rule } : null;
  };
  const overruled = rules.size === 0 ? [] : variants.filter(overruling);
  for (const url of overruled) {
    const { allow = '', rule = '' } = overruling(url) ?? {};
    const [folder, at] = [allow.replace(/\*$/, ''), rule.indexOf('*')];
    const longer = folder + rule.slice(at);
    if (at > 0 && !/[*?$=]/.test(folder) && folder.length > at && rules.size < MOST_RULES * 2 && isSafeToWrite(longer))
      rules.set(longer, shapeOf(longer));
  }
  return { rules: [...rules.keys()], isOverruled: (url) => overruled.length > 0 && overruling(url) !== null };
}
