import { TRAINING_PREFERENCE } from '../model/crawler.ts';
import { identify } from './agent.ts';
import { describeGroup, type Explanation, isAssumed } from './explanation.ts';
import { delayOf, type Preferences, preferencesAt } from './extras.ts';
import { firstWinner } from './first-look.ts';
import type { Glob } from './glob.ts';
import { Matcher, type ReadOptions, ROBOTS_PATH } from './matcher.ts';
import type { RuleSet } from './rule-set.ts';
import type { RobotsInput } from './source.ts';
import { comparablePath, type UrlInput } from './url.ts';

export type { Explanation } from './explanation.ts';
export type { ReadOptions } from './matcher.ts';

export interface Signals {
  /** `search`, `ai-input` and `ai-train` as `yes` or `no`, and `use`. A missing key is no preference. */
  contentSignal: Preferences;
  /** `train-ai`, `ai-use` and `search` as `y` or `n`. Empty for a URL that the crawler may not fetch. */
  contentUsage: Preferences;
  /** What the `__usage_ai-training` group says, or null without one. A vendor may let its own name outrank it. */
  aiTraining: 'allowed' | 'disallowed' | null;
}

/** A parsed robots.txt. A URL is a whole URL or a path. An agent is a crawler's name or a whole User-Agent header. */
export interface Robots {
  /** The values of the Sitemap lines, in order, each once. */
  readonly sitemaps: string[];
  isAllowed(url: UrlInput, agent: string, options?: ReadOptions): boolean;
  explain(url: UrlInput, agent: string, options?: ReadOptions): Explanation;
  /** The seconds that the file asks this crawler to wait, or null. The registry says who obeys. */
  crawlDelay(agent: string, options?: ReadOptions): number | null;
  /** What the file says about the use of a URL's content. */
  signals(url: UrlInput, agent: string, options?: ReadOptions): Signals;
}

/** The matcher, and what a file says besides its rules. */
export class RobotsFile extends Matcher implements Robots {
  override explain(url: UrlInput, agent: string, options?: ReadOptions): Explanation {
    const { given, agent: identified, rules } = this.strictestRules(url, agent, options);
    const { outline, selection } = rules;
    const path = comparablePath(url, outline.traits);
    const { allowed, rule } = this.verdictOn(rules, path);
    const noRule = path === ROBOTS_PATH ? 'robots-txt' : selection.name === null ? 'no-group' : 'no-matching-rule';
    return {
      allowed,
      reason: rule === null ? noRule : 'rule',
      rule,
      group: describeGroup(identified, rules),
      agent: identified.name,
      dialect: outline.dialect,
      assumed: path !== ROBOTS_PATH && (isAssumed(identified, outline, selection) || this.departs(url, given, options)),
    };
  }

  /** Whether a verdict is not the standard's, and rests on what is only reported of a dialect. */
  departs(url: UrlInput, agent: string, options?: ReadOptions): boolean {
    const { isReported } = this.rulesFor(agent, options).rules.outline.traits;
    return isReported && this.isAllowed(url, agent, options) !== this.isAllowed(url, agent, { dialect: 'rfc9309' });
  }

  /** Most files are asked about one URL, and an index would cost more than it saves. */
  protected override winner(rules: RuleSet, path: string): Glob | null {
    return rules.lookups++ === 0 && this.source.isLoaded ? firstWinner(rules, path) : rules.winner(path);
  }

  get sitemaps(): string[] {
    const outline = this.outline('google');
    return [...new Set(outline.sitemaps.map((entry) => outline.value(entry)))].filter((url) => url !== '');
  }

  crawlDelay(agent: string, options?: ReadOptions): number | null {
    const { outline, selection } = this.rulesFor(agent, options).rules;
    return delayOf(outline, selection);
  }

  signals(url: UrlInput, agent: string, options?: ReadOptions): Signals {
    const { outline, selection } = this.rulesFor(agent, options).rules;
    const path = comparablePath(url, outline.traits);
    const training = this.explain(url, TRAINING_PREFERENCE, { dialect: outline.dialect });
    return {
      contentSignal: preferencesAt(outline, selection, 'content-signal', path),
      contentUsage: this.isAllowed(url, agent, options) ? preferencesAt(outline, selection, 'content-usage', path) : {},
      aiTraining: training.group && (training.allowed ? 'allowed' : 'disallowed'),
    };
  }

  /** The line of the deciding rule: 0 for none, and -1 for robots.txt itself. */
  decidingLine(url: UrlInput, agent: string, options?: ReadOptions): number {
    const { rules } = this.strictestRules(url, agent, options);
    const path = comparablePath(url, rules.outline.traits);
    return path === ROBOTS_PATH ? -1 : (rules.winner(path)?.entry.line ?? 0);
  }
}

/** Reads a robots.txt. Never throws on content. */
export function parse(input: RobotsInput): Robots;
export function parse(input: RobotsInput, second?: unknown, collection?: unknown): Robots {
  // `map` and its kin pass a key and the collection too.
  if (collection === undefined && (typeof second === 'string' || ArrayBuffer.isView(second))) {
    throw new TypeError('parse takes only the text. For (url, text), use robotsproof/robots-parser.');
  }
  return new RobotsFile(input);
}

/** For many URLs: `describe` runs once for each deciding line, and its result stands for every URL that the line decides. */
export function explainer<Result>(
  robots: Robots,
  agent: string,
  describe: (explanation: Explanation) => Result,
  options?: ReadOptions,
): (url: UrlInput) => Result {
  const { dialect, listed } = identify(agent);
  // Which of several names is refused does not follow from the line.
  if (listed !== undefined) return (url) => describe(robots.explain(url, agent, options));
  const file = robots as RobotsFile;
  const mayDepart = file.outline(options?.dialect ?? dialect).traits.isReported;
  const results = new Map<number, Result>();
  return (url) => {
    const key = 2 * file.decidingLine(url, agent, options) + Number(mayDepart && file.departs(url, agent, options));
    if (!results.has(key)) results.set(key, describe(robots.explain(url, agent, options)));
    return results.get(key) as Result;
  };
}
