import { Reading } from '../compare/reading.ts';
import { catchAllBlock, isBlocked } from '../compare/site-access.ts';
import type { Agent } from '../core/agent.ts';
import { groupBy } from '../core/collections.ts';
import type { Entry } from '../core/outline.ts';
import type { RobotsInput } from '../core/source.ts';
import { isLocalUrl, splitAddress } from '../core/typed-values.ts';
import { type LineEdit, rewriteLine } from '../edit/line-edits.ts';
import { managedLines } from '../edit/managed-block.ts';
import type { Repair } from './draft.ts';
import { type Line, readLines } from './line.ts';

/** What the lint rules know about a file. */
export class LintContext extends Reading {
  readonly input: RobotsInput;
  readonly site: string | undefined;
  /** Whether the file goes on past what crawlers read. */
  readonly isCut: boolean;
  readonly lines: readonly Line[];
  readonly isManaged: (line: number) => boolean;
  /** Lines whose spelling has a finding already. Rules about meaning keep quiet on those. */
  readonly faultyLines = new Set<number>();
  private readonly blocked = new Map<string, boolean>();
  private namesWithRules: Set<number> | null = null;
  private ownHosts: Set<string> | null = null;

  constructor(input: RobotsInput, site?: string) {
    super(input);
    const { source } = this.outline('rfc9309');
    this.input = input;
    this.site = site;
    this.isCut = source.isCut;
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

  /**
   * Puts the right names in place of a User-agent line. That frees whatever answers to the old name, so the cautious
   * repair keeps the line, and adds the names that the file lacks. Without rules below the line there is no repair: a
   * group of its own would take the crawler out of the rules for `*`, and give it none.
   */
  nameRepair(line: Line, names: readonly string[]): Repair | undefined {
    if (!this.hasRulesBelow(line)) return undefined;
    const field = /^user-agent[ \t]*:/i.exec(line.content)?.[0] ?? 'User-agent:';
    const linesFor = (list: readonly string[]): string[] => list.map((name) => `${field} ${name}`);
    const missing = names.filter((name) => !this.hasName(name));
    const edits = [this.rewrite(line.number, linesFor(names))];
    return missing.length === 0
      ? { edits }
      : { edits, cautiousEdits: [{ line: line.number, action: 'after', lines: linesFor(missing) }] };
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

  /** Whether a User-agent line has an Allow or a Disallow in what its author sees as its group. */
  hasRulesBelow({ number }: Line): boolean {
    this.namesWithRules ??= namesWithRules(this.lines);
    return this.namesWithRules.has(number);
  }

  /** Whether a host is this site's own. Null where neither the site's address nor a sitemap tells. */
  isOwnHost(host: string): boolean | null {
    const addresses = this.site === undefined || isLocalUrl(this.site) ? this.robots.sitemaps : [this.site];
    this.ownHosts ??= new Set(addresses.flatMap((address) => bareHost(splitAddress(address)?.host ?? '') || []));
    return this.ownHosts.size === 0 ? null : this.ownHosts.has(bareHost(host));
  }

  hasName(name: string): boolean {
    return this.outline('rfc9309').names().has(name.toLowerCase());
  }
}

function bareHost(host: string): string {
  return host.toLowerCase().replace(/^www\.|:\d+$/g, '');
}

function namesWithRules(lines: readonly Line[]): Set<number> {
  const found = new Set<number>();
  let hasRule = false;
  let isAmongNames = false;
  for (const { number, content, googleField } of lines.toReversed()) {
    if (content === '') continue;
    const isName = googleField === 'user-agent';
    if (isAmongNames && !isName) hasRule = false;
    isAmongNames = isName;
    hasRule ||= googleField === 'allow' || googleField === 'disallow';
    if (isName && hasRule) found.add(number);
  }
  return found;
}
