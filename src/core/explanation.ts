import type { Dialect } from '../model/robots-txt.ts';
import type { Agent } from './agent.ts';
import type { Verdict } from './matcher.ts';
import type { Outline, Selection } from './outline.ts';
import type { RuleSet } from './rule-set.ts';

export interface Explanation extends Verdict {
  /** `robots-txt`: that file itself is always allowed. `unreachable`: it could not be fetched, so nothing is. */
  reason: 'rule' | 'no-matching-rule' | 'no-group' | 'robots-txt' | 'unreachable';
  /** The name that chose the groups, how it did, and its User-agent line in each. */
  group: { agent: string; via: 'name' | 'fallback' | 'wildcard'; lines: number[] } | null;
  /** The crawler's name: taken from the header, if a header was given. */
  agent: string;
  dialect: Dialect;
  /** The verdict rests on something that the vendor has not stated. */
  assumed: boolean;
}

export function describeGroup({ facts, lookupOrder }: Agent, { outline, selection }: RuleSet): Explanation['group'] {
  const { name, mentions } = selection;
  const agent = outline.writtenName(selection);
  if (agent === null) return null;
  return {
    agent,
    via: name === '*' ? 'wildcard' : facts !== null && name !== lookupOrder[0] ? 'fallback' : 'name',
    lines: mentions.map(({ agent }) => agent.line),
  };
}

/** Whether the choice of group rests on something that the crawler's vendor has not stated. */
export function isAssumed({ facts, lookupOrder }: Agent, outline: Outline, selection: Selection): boolean {
  if (facts === null || selection.name === lookupOrder[0]) return false;
  if (selection.name !== null && selection.name !== '*') return facts.fallbackAssumed;
  if (selection.name === '*' && facts.obeysWildcardGroup === null) return true;
  if (!facts.borrowsSearchRules) return false;
  return ['googlebot', 'bingbot'].some((name) => outline.names().has(name));
}
