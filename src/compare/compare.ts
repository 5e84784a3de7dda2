import type { Agent } from '../core/agent.ts';
import { groupBy } from '../core/collections.ts';
import { allows, type Glob } from '../core/glob.ts';
import type { Group, Outline } from '../core/outline.ts';
import { isAssumed } from '../core/robots.ts';
import type { RobotsInput } from '../core/source.ts';
import type { Change, DecidingRule, OtherChange } from '../model/change.ts';
import { agentsOf } from './agents.ts';
import { Budget, withinBudget } from './budget.ts';
import { type Difference, differences } from './differences.ts';
import { gravestChangesFirst } from './gravity.ts';
import { extraChanges, sitemapChanges, trainingPreferenceChanges } from './other-changes.ts';
import { Reading } from './reading.ts';

export interface Comparison {
  /** `unknown`: no difference was found, and the work ran out before that was proved. */
  verdict: 'same' | 'different' | 'unknown';
  /** The gravest first. */
  changes: Change[];
  other: OtherChange[];
  /** False if there may be changes beside those listed. */
  complete: boolean;
}

/** Crawlers that follow the same groups as each other, before and after. */
interface Audience {
  agents: [Agent, ...Agent[]];
  assumed: Agent[];
}

interface Row {
  difference: Difference;
  audience: Audience;
  beforeRule: DecidingRule | null;
  afterRule: DecidingRule | null;
}

/** Proves whether two files treat every crawler and every URL alike, and says what changes if not. */
export function compare(before: RobotsInput, after: RobotsInput): Comparison {
  const budget = new Budget();
  return compareReadings(new Reading(before, budget), new Reading(after, budget));
}

export function compareReadings(before: Reading, after: Reading): Comparison {
  const pair = [before, after] as const;
  const agents = agentsOf(before.outline('rfc9309'), after.outline('rfc9309'));
  const other = sitemapChanges(pair);
  const rows: Row[] = [];
  let isConfirmed = true;
  const hasEnded = withinBudget(() => {
    const textKey = ruleTextKeys();
    for (const sharing of groupBy(agents, (agent) => `${before.groupsKey(agent)} ${after.groupsKey(agent)}`).values()) {
      const [agent] = sharing;
      if (textKey(before, agent) === textKey(after, agent)) continue;
      const assumed = sharing.filter((one) =>
        pair.some((side) => isAssumed(one, side.outline(one.dialect), side.select(one))),
      );
      const audience = { agents: sharing, assumed };
      for (const difference of differences(before.rulesFor(agent), after.rulesFor(agent))) {
        if (difference === 'unconfirmed') isConfirmed = false;
        else {
          const beforeRule = describeRule(before.outline(agent.dialect), difference.before);
          rows.push({
            difference,
            audience,
            beforeRule,
            afterRule: describeRule(after.outline(agent.dialect), difference.after),
          });
          before.budget.spend(100 + 2 * sharing.length);
        }
      }
    }
    for (const change of [...trainingPreferenceChanges(pair), ...extraChanges(pair, agents)]) other.push(change);
  });
  const changes = gravestChangesFirst(mergeRows(rows, agents));
  const complete = hasEnded && isConfirmed;
  return {
    verdict: changes.length + other.length > 0 ? 'different' : complete ? 'same' : 'unknown',
    changes,
    other,
    complete,
  };
}

/** Keys that are equal where a crawler's groups have the same rule lines, so that most groups need no reasoning. */
function ruleTextKeys(): (reading: Reading, agent: Agent) => string {
  const idsByText = new Map<string, number>();
  const idsByGroup = new Map<Group, number>();
  const idOf = (group: Group, outline: Outline): number => {
    let id = idsByGroup.get(group);
    if (id === undefined) {
      const { source } = outline;
      // A string and bytes can look alike in `text` and mean other characters.
      const text =
        source.isBytes + group.rules.map(({ field, from, to }) => field + source.text.slice(from, to)).join('\n');
      id = idsByText.get(text) ?? idsByText.size;
      idsByText.set(text, id);
      idsByGroup.set(group, id);
    }
    return id;
  };
  return (reading, agent) =>
    reading
      .select(agent)
      .mentions.map(({ group }) => idOf(group, reading.outline(agent.dialect)))
      .join();
}

function describeRule(outline: Outline, glob: Glob | null): DecidingRule | null {
  return (
    glob && { type: allows(glob) ? 'allow' : 'disallow', pattern: outline.value(glob.entry), lines: [glob.entry.line] }
  );
}

/** Puts crawlers on one row where the same rules change the same path. */
function mergeRows(rows: readonly Row[], agents: readonly Agent[]): Change[] {
  const order = new Map(agents.map((agent, index) => [agent, index]));
  const namesOf = (list: Agent[]): string[] =>
    [...new Set(list)].sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0)).map(({ name }) => name);
  const keyOf = ({ difference, audience, beforeRule, afterRule }: Row): string =>
    [audience.agents[0].dialect, difference.path, difference.wholeSite, ruleKey(beforeRule), ruleKey(afterRule)].join(
      '\n',
    );

  return [...groupBy(rows, keyOf).values()].map((same) => {
    const [{ difference, audience }] = same;
    const isOpened = allows(difference.after);
    return {
      agents: namesOf(same.flatMap((row) => row.audience.agents)),
      dialect: audience.agents[0].dialect,
      path: difference.path,
      before: isOpened ? 'disallowed' : 'allowed',
      after: isOpened ? 'allowed' : 'disallowed',
      wholeSite: difference.wholeSite,
      beforeRule: mergeRules(same.map((row) => row.beforeRule)),
      afterRule: mergeRules(same.map((row) => row.afterRule)),
      assumed: namesOf(same.flatMap((row) => row.audience.assumed)),
    };
  });
}

export function ruleKey(rule: DecidingRule | null): string {
  return rule === null ? '' : `${rule.type} ${rule.pattern}`;
}

/** One rule with the lines of all, given rules with the same `ruleKey`. */
export function mergeRules(rules: readonly (DecidingRule | null)[]): DecidingRule | null {
  const [first = null] = rules;
  return first && { ...first, lines: [...new Set(rules.flatMap((rule) => rule?.lines ?? []))].sort((a, b) => a - b) };
}
