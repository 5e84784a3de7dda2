import { DIALECTS, type Dialect } from '../model/robots-txt.ts';
import { type Agent, identify } from './agent.ts';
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
const READERS_KEPT = 512;

/** An agent and a dialect as they were asked for, and the rules that they lead to. */
interface Reader {
  readonly given: string;
  readonly dialect: Dialect | undefined;
  readonly agent: Agent;
  readonly rules: RuleSet;
  /** The same agent's rules by RFC 9309, once they have been asked for. */
  standardRules: RuleSet | null;
}

/** A file's verdicts. Each dialect's groups, and each crawler's rules, are worked out on first use. */
export class Matcher {
  readonly source: Source;
  private readonly outlines: (Outline | undefined)[] = new Array(DIALECTS.length);
  /** Most files are asked about one crawler, and need no tables. */
  private last: Reader | null = null;
  private tables: { readers: Map<string, Reader>; ruleSets: Map<string, RuleSet> } | null = null;

  constructor(input: RobotsInput) {
    this.source = new Source(input);
  }

  isAllowed(url: UrlInput, agent: string, options?: ReadOptions): boolean {
    const { rules } = this.strictestReader(url, agent, options);
    if (!rules.mayDisallow && typeof url === 'string') return true;
    const path = comparablePath(url, rules.outline.traits);
    return allows(rules.winner(path)) || path === ROBOTS_PATH;
  }

  explain(url: UrlInput, agent: string, options?: ReadOptions): Explanation {
    const { given, agent: identified, rules } = this.strictestReader(url, agent, options);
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
      assumed: path !== ROBOTS_PATH && (isAssumed(identified, outline, selection) || this.departs(url, given, options)),
    };
  }

  /** Whether a verdict is not the standard's, and rests on what is only reported of a dialect. */
  departs(url: UrlInput, agent: string, options?: ReadOptions): boolean {
    const reader = this.strictestReader(url, agent, options);
    const { traits } = reader.rules.outline;
    if (!traits.isReported) return false;
    reader.standardRules ??= this.tabledReader(reader.given, 'rfc9309').rules;
    const path = comparablePath(url, traits);
    return allows(reader.rules.winner(path)) !== allows(reader.standardRules.winner(path));
  }

  /** The groups as one dialect reads them. */
  outline(dialect: Dialect): Outline {
    const index = DIALECTS.indexOf(dialect);
    if (index < 0) throw new TypeError(`The dialect must be one of ${DIALECTS.join(', ')}, not "${dialect}".`);
    this.outlines[index] ??= new Outline(this.source, dialect);
    return this.outlines[index];
  }

  /** Of several names given as one, the first that may not fetch the URL answers for all. */
  protected strictestReader(url: UrlInput, given: string, options: ReadOptions | undefined): Reader {
    const reader = this.readerFor(given, options);
    const { listed } = reader.agent;
    if (listed === undefined) return reader;
    return this.readerFor(this.firstDisallowed(url, listed, options) ?? given, options);
  }

  private firstDisallowed(
    url: UrlInput,
    agents: readonly string[],
    options: ReadOptions | undefined,
  ): string | undefined {
    return agents.find((agent) => !this.isAllowed(url, agent, options));
  }

  protected readerFor(given: string, options: ReadOptions | undefined): Reader {
    const { last } = this;
    const dialect = options?.dialect;
    if (last !== null && last.given === given && last.dialect === dialect) return last;
    this.last = last === null ? this.newReader(given, dialect) : this.tabledReader(given, dialect);
    return this.last;
  }

  private tabledReader(given: string, dialect: Dialect | undefined): Reader {
    if (this.tables === null || this.tables.readers.size >= READERS_KEPT) {
      this.tables = { readers: new Map(), ruleSets: new Map() };
    }
    const { readers, ruleSets } = this.tables;
    const key = dialect === undefined ? given : `${dialect}\0${given}`;
    const known = readers.get(key);
    if (known !== undefined) return known;

    const fresh = this.newReader(given, dialect);
    // Crawlers that follow the same groups share one index.
    const groupsKey = `${fresh.rules.outline.dialect} ${fresh.rules.selection.name}`;
    const reader = {
      given,
      dialect,
      agent: fresh.agent,
      rules: ruleSets.get(groupsKey) ?? fresh.rules,
      standardRules: null,
    };
    ruleSets.set(groupsKey, reader.rules);
    readers.set(key, reader);
    return reader;
  }

  private newReader(given: string, dialect: Dialect | undefined): Reader {
    const agent = identify(given);
    const outline = this.outline(dialect ?? agent.dialect);
    return { given, dialect, agent, rules: new RuleSet(outline, outline.select(agent)), standardRules: null };
  }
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
