import { type Explanation, explainer, type ReadOptions, type Robots } from '../core/robots.ts';
import type { Change, DecidingRule } from '../model/change.ts';
import { ruleKey } from './merge-changes.ts';

type Files = readonly [before: Robots, after: Robots];
type ExplainBoth = (url: string) => [before: Explanation, after: Explanation];

function explainBoth([before, after]: Files, agent: string, options: ReadOptions): ExplainBoth {
  const explainBefore = explainer(before, agent, (why) => why, options);
  const explainAfter = explainer(after, agent, (why) => why, options);
  return (url) => [explainBefore(url), explainAfter(url)];
}

/** Crawlers that follow the same groups as each other, before and after. It tells which change a URL falls under. */
class Audience<Item> {
  private readonly own: ExplainBoth;
  private readonly byStandard: ExplainBoth;
  /** By the direction of a change with both of its rules, with either, or with neither where it is the whole site. */
  private readonly items = new Map<string, Item>();
  /** Long lists meet the same few pairs of deciding lines again and again. */
  private readonly found = new WeakMap<Explanation, WeakMap<Explanation, Item | undefined>>();

  constructor(files: Files, agent: string, options: ReadOptions) {
    this.own = explainBoth(files, agent, options);
    this.byStandard = explainBoth(files, agent, { dialect: 'rfc9309' });
  }

  add({ after, beforeRule, afterRule, wholeSite }: Change, item: Item): void {
    const { both, either, site } = keysOf(after === 'allowed', beforeRule, afterRule);
    for (const key of [both, ...either, ...(wholeSite ? [site] : [])]) {
      if (!this.items.has(key)) this.items.set(key, item);
    }
  }

  /** Undefined where the verdict stays. Null where it changes by a line that the comparison does not list. */
  changeOn(url: string): Item | null | undefined {
    const [before, after] = this.own(url);
    if (before.allowed === after.allowed) return undefined;
    // Yandex shares the standard's changes where the verdicts agree, even if another line decides for it.
    return this.itemFor(before, after) ?? this.itemFor(...this.byStandard(url)) ?? null;
  }

  private itemFor(before: Explanation, after: Explanation): Item | undefined {
    if (before.allowed === after.allowed) return undefined;
    const found = this.found.get(before) ?? new WeakMap<Explanation, Item | undefined>();
    if (!found.has(after)) {
      const { both, either, site } = keysOf(after.allowed, before.rule, after.rule);
      found.set(after, this.items.get([both, ...either].find((key) => this.items.has(key)) ?? site));
      this.found.set(before, found);
    }
    return found.get(after);
  }
}

type Rule = Pick<DecidingRule, 'type' | 'pattern'> | null;

/**
 * A comparison gives one example for each changed line, so a URL may meet that line with another rival. Of the two
 * deciding rules, the longer would have won in both files if both had it: it is the changed one, and comes first.
 */
function keysOf(isOpened: boolean, before: Rule, after: Rule): { both: string; either: string[]; site: string } {
  const site = isOpened ? 'opened' : 'closed';
  const keyOf = (rule: Rule): string => ruleKey(rule && { ...rule, lines: [] });
  const longerFirst = [before, after]
    .filter((rule) => rule !== null)
    .sort((a, b) => b.pattern.length - a.pattern.length);
  return {
    both: `${site}\n${keyOf(before)}\n${keyOf(after)}`,
    either: longerFirst.map((rule) => `${site} ${keyOf(rule)}`),
    site,
  };
}

/** The crawlers that changes are for, with an item for each change. */
export class Audiences<Item> {
  readonly byAgent = new Map<string, Audience<Item>>();
  readonly byGroups = new Map<string, Audience<Item>>();
  private readonly files: Files;

  constructor(before: Robots, after: Robots) {
    this.files = [before, after];
  }

  add(change: Change, item: Item): void {
    const audiences = new Set(change.agents.map((agent) => this.audienceOf(agent, change)));
    for (const audience of audiences) audience.add(change, item);
  }

  private audienceOf(agent: string, change: Change): Audience<Item> {
    // A named crawler reads in its own dialect, even where it shares a change with another.
    const options = agent === '*' ? { dialect: change.dialect } : {};
    const name = agent === '*' ? `* ${change.dialect}` : agent;
    const known = this.byAgent.get(name);
    if (known !== undefined) return known;
    const readings = this.files.map((file) => file.explain('/', agent, options));
    const key = readings.map(({ dialect, group }) => `${dialect} ${group?.lines}`).join(' ');
    const audience = this.byGroups.get(key) ?? new Audience<Item>(this.files, agent, options);
    this.byGroups.set(key, audience);
    this.byAgent.set(name, audience);
    return audience;
  }
}
