import { FIELD_NAMES } from '../core/fields.ts';
import type { Glob } from '../core/glob.ts';
import type { Entry, Group, Outline, Selection } from '../core/outline.ts';
import { addRuleGlobs } from '../core/pattern.ts';
import { parse, type Robots } from '../core/robots.ts';
import type { RobotsInput } from '../core/source.ts';
import type { Dialect } from '../model/dialect.ts';
import { Budget } from './budget.ts';
import { type Reader, readersOf } from './readers.ts';
import { Rules } from './rules.ts';

const STEPS_TO_INDEX_A_GLOB = 12;

/** A file as each crawler reads it. Crawlers that follow the same groups share one `Rules`. */
export class Reading {
  readonly robots: Robots;
  readonly budget: Budget;
  private readonly globsByGroup = new Map<Group, Glob[]>();
  private readonly rulesByKey = new Map<string, Rules>();
  private readonly keys = new Map<unknown, string>();
  private allReaders: Reader[] | null = null;

  constructor(input: RobotsInput, budget = new Budget()) {
    this.robots = parse(input);
    this.budget = budget;
  }

  get readers(): Reader[] {
    this.allReaders ??= readersOf(this.outline('rfc9309'));
    return this.allReaders;
  }

  outline(dialect: Dialect): Outline {
    const outline = this.robots.outline(dialect);
    outline.names();
    return outline;
  }

  select(reader: Reader): Selection {
    return this.outline(reader.dialect).select(reader);
  }

  /** Whether a group names this crawler itself. */
  names(reader: Reader): boolean {
    return this.select(reader).name === reader.lookupOrder[0];
  }

  /** A line as it would be written afresh. */
  spell(entry: Entry, dialect: Dialect): string {
    return `${FIELD_NAMES[entry.field]}: ${this.outline(dialect).value(entry)}`.trim();
  }

  /** The lines that would give another crawler this one's rules, or those of them that `keeps`. */
  copyOfRules(reader: Reader, keeps: (glob: Glob) => boolean = () => true): string[] {
    const globs = this.rulesFor(reader).globs.filter(keeps);
    this.budget.spend(50 * globs.length);
    return [...new Set(globs.map(({ entry }) => this.spell(entry, reader.dialect)))];
  }

  /** Equal for crawlers that follow the same groups in the same dialect. */
  groupsKey(reader: Reader): string {
    const { mentions } = this.select(reader);
    let lines = this.keys.get(mentions);
    if (lines === undefined) {
      lines = mentions.map(({ group }) => group.agents[0]?.line).join();
      this.keys.set(mentions, lines);
    }
    return reader.dialect + lines;
  }

  globsOf(group: Group, dialect: Dialect): readonly Glob[] {
    let globs = this.globsByGroup.get(group);
    if (globs === undefined) {
      globs = [];
      const outline = this.outline(dialect);
      for (const rule of group.rules) addRuleGlobs(globs, outline, rule);
      this.globsByGroup.set(group, globs);
    }
    return globs;
  }

  rulesFor(reader: Reader): Rules {
    const key = this.groupsKey(reader);
    let rules = this.rulesByKey.get(key);
    if (rules === undefined) {
      const globs: Glob[] = [];
      for (const { group } of this.select(reader).mentions) {
        for (const glob of this.globsOf(group, reader.dialect)) globs.push(glob);
      }
      this.budget.spend(globs.length * STEPS_TO_INDEX_A_GLOB);
      rules = new Rules(globs, reader.dialect, this.budget);
      this.rulesByKey.set(key, rules);
    }
    return rules;
  }
}
