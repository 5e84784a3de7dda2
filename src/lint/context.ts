import { Reading } from '../compare/reading.ts';
import { catchAllBlock, isBlocked } from '../compare/site-access.ts';
import type { Agent } from '../core/agent.ts';
import { groupBy } from '../core/collections.ts';
import type { Entry } from '../core/outline.ts';
import type { RobotsInput } from '../core/source.ts';
import { type LineEdit, rewriteLine } from '../edit/line-edits.ts';
import { managedLines } from '../edit/managed-block.ts';
import { type Line, readLines } from './line.ts';

/** What the lint rules know about a file. */
export class LintContext extends Reading {
  readonly input: RobotsInput;
  readonly site: string | undefined;
  readonly lines: readonly Line[];
  readonly isManaged: (line: number) => boolean;
  /** Lines whose spelling has a finding already. Rules about meaning keep quiet on those. */
  readonly faultyLines = new Set<number>();
  private readonly blocked = new Map<string, boolean>();

  constructor(input: RobotsInput, site?: string) {
    super(input);
    const { source } = this.outline('rfc9309');
    this.input = input;
    this.site = site;
    this.lines = readLines(source);
    this.isManaged = managedLines(source.text);
  }

  line(number: number): Line {
    return this.lines[number - 1] as Line;
  }

  /** A line without its comment. */
  content({ line }: Entry): string {
    return this.line(line).content;
  }

  rewrite(line: number, contents: readonly string[]): LineEdit {
    return rewriteLine(line, this.line(line).text, contents);
  }

  isBlocked(agent: Agent): boolean {
    const key = this.groupsKey(agent);
    const answer = this.blocked.get(key) ?? isBlocked(this.rulesFor(agent), 'pages');
    this.blocked.set(key, answer);
    return answer;
  }

  /** Those of the agents that are shut out of the site, by the line that does it. */
  blockingLines(agents: readonly Agent[]): { line: number | null; agents: string[] }[] {
    const blocked = agents.filter((agent) => this.isBlocked(agent));
    const byLine = groupBy(blocked, (agent) => catchAllBlock(this.rulesFor(agent))?.entry.line ?? null);
    return [...byLine].map(([line, sharing]) => ({ line, agents: sharing.map(({ name }) => name) }));
  }

  hasName(name: string): boolean {
    return this.outline('rfc9309').names().has(name.toLowerCase());
  }
}
