import { DIALECTS, type Dialect } from '../model/robots-txt.ts';
import { type Agent, identify } from './agent.ts';
import { TRAITS } from './dialects.ts';
import { allows } from './glob.ts';
import { Outline, type Selection } from './outline.ts';
import { RuleSet } from './rule-set.ts';
import { type RobotsInput, Source } from './source.ts';
import { comparablePath, type UrlInput } from './url.ts';

export interface ReadOptions {
  /** Overrides the crawler's own dialect. */
  dialect?: Dialect | undefined;
}

export interface Explanation {
  allowed: boolean;
  /** `robots-txt`: that file itself is always allowed. `unreachable`: it could not be fetched, so nothing is. */
  reason: 'rule' | 'no-matching-rule' | 'no-group' | 'robots-txt' | 'unreachable';
  /** The deciding rule, as written. To Yandex an empty Disallow allows. */
  rule: { type: 'allow' | 'disallow'; pattern: string; line: number } | null;
  /** The name that chose the groups, how it did, and its User-agent line in each. */
  group: { agent: string; via: 'name' | 'fallback' | 'wildcard'; lines: number[] } | null;
  /** The crawler's name: taken from the header, if a header was given. */
  agent: string;
  dialect: Dialect;
  /** The verdict rests on something that the vendor has not stated. */
  assumed: boolean;
}

export const ROBOTS_PATH = '/robots.txt';
const RULE_SETS_KEPT = 512;

/** A file's verdicts. Each dialect's groups, and each crawler's rules, are worked out on first use. */
export class Matcher {
  readonly source: Source;
  private readonly outlines: Partial<Record<Dialect, Outline>> = {};
  private lastAgent = '';
  private lastDialect: Dialect | undefined;
  private lastRules: RuleSet | null = null;
  private ruleSets: Map<string, RuleSet> | null = null;
  private ruleSetsByAgent: Map<string, RuleSet> | null = null;

  constructor(input: RobotsInput) {
    this.source = new Source(input);
  }

  isAllowed(url: UrlInput, agent: string, options?: ReadOptions): boolean {
    const rules = this.rulesFor(this.strictest(url, agent, options), options?.dialect);
    if (!rules.mayDisallow && typeof url === 'string') return true;
    const path = comparablePath(url, rules.outline.traits);
    return allows(rules.winner(path)) || path === ROBOTS_PATH;
  }

  explain(url: UrlInput, agent: string, options?: ReadOptions): Explanation {
    const name = this.strictest(url, agent, options);
    const identified = identify(name);
    const rules = this.rulesFor(name, options?.dialect);
    const { outline, selection } = rules;
    const path = comparablePath(url, outline.traits);
    const winner = path === ROBOTS_PATH ? null : rules.winner(path);
    const allowed = allows(winner);
    const group = describeGroup(identified, rules);
    const noRule = path === ROBOTS_PATH ? 'robots-txt' : selection.name === null ? 'no-group' : 'no-matching-rule';
    return {
      allowed,
      reason: winner === null ? noRule : 'rule',
      rule: winner && {
        type: winner.entry.field === 'allow' ? 'allow' : 'disallow',
        pattern: outline.value(winner.entry),
        line: winner.entry.line,
      },
      group,
      agent: identified.name,
      dialect: outline.dialect,
      assumed: path !== ROBOTS_PATH && (isAssumed(identified, outline, selection) || this.departs(url, name, options)),
    };
  }

  /** Whether a verdict is not the standard's, and rests on what is only reported of a dialect. */
  departs(url: UrlInput, agent: string, options?: ReadOptions): boolean {
    const { isReported } = TRAITS[options?.dialect ?? identify(agent).dialect];
    return isReported && this.isAllowed(url, agent, options) !== this.isAllowed(url, agent, { dialect: 'rfc9309' });
  }

  /** The groups as one dialect reads them. */
  outline(dialect: Dialect): Outline {
    if (!DIALECTS.includes(dialect))
      throw new TypeError(`The dialect must be one of ${DIALECTS.join(', ')}, not "${dialect}".`);
    this.outlines[dialect] ??= new Outline(this.source, dialect);
    return this.outlines[dialect];
  }

  /** Of several names given as one, the first that may not fetch the URL answers for all. */
  protected strictest(url: UrlInput, agent: string, options: ReadOptions | undefined): string {
    return identify(agent).listed?.find((name) => !this.isAllowed(url, name, options)) ?? agent;
  }

  protected rulesFor(agent: string, dialect: Dialect | undefined): RuleSet {
    if (this.lastRules !== null && agent === this.lastAgent && dialect === this.lastDialect) return this.lastRules;
    const rules = this.ruleSetsByAgent?.get(agentKey(agent, dialect)) ?? this.selectRules(agent, dialect);
    this.lastAgent = agent;
    this.lastDialect = dialect;
    this.lastRules = rules;
    return rules;
  }

  private selectRules(agent: string, dialect: Dialect | undefined): RuleSet {
    const identified = identify(agent);
    const outline = this.outline(dialect ?? identified.dialect);
    const selection = outline.select(identified);
    // Most files are asked about one crawler, and need no tables.
    if (this.lastRules === null) return new RuleSet(outline, selection);
    if (this.ruleSets === null || this.ruleSetsByAgent === null || this.ruleSetsByAgent.size >= RULE_SETS_KEPT) {
      this.ruleSets = new Map();
      this.ruleSetsByAgent = new Map();
    }
    // Crawlers that follow the same groups share one index.
    const key = `${outline.dialect} ${selection.name}`;
    const rules = this.ruleSets.get(key) ?? new RuleSet(outline, selection);
    this.ruleSets.set(key, rules);
    this.ruleSetsByAgent.set(agentKey(agent, dialect), rules);
    return rules;
  }
}

function agentKey(agent: string, dialect: Dialect | undefined): string {
  return dialect === undefined ? agent : `${dialect}\0${agent}`;
}

function describeGroup({ facts, lookupOrder }: Agent, { outline, selection }: RuleSet): Explanation['group'] {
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
