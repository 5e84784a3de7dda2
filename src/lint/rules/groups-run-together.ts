import { catchAllBlock } from '../../compare/closure.ts';
import { Rules } from '../../compare/rules.ts';
import { examplePath } from '../../compare/witness.ts';
import { allows } from '../../core/glob.ts';
import type { Entry, Group } from '../../core/outline.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';

export function* groupsRunTogether(file: LintContext): Iterable<Draft> {
  const outline = file.outline('google');
  for (const group of outline.groups) {
    if (group.rules.length === 0) continue;
    let names: Entry[] = [];
    let effect: ReturnType<typeof effectOf> | undefined;
    for (const [index, agent] of group.agents.entries()) {
      names.push(agent);
      const next = group.agents[index + 1];
      if (next === undefined) break;
      const between = file.lines.slice(agent.line, next.line - 1);
      const lastField = between.findLast(({ field, content }) => field !== null || /^[\w-]+[ \t]*:/.test(content));
      const hasGap = between.some(({ text }) => text.trim() === '');
      // Blank lines inside a list of names are common, but `*` is not meant to share a named group's block.
      const isLoneWildcard = hasGap && names.length === 1 && outline.namesOf(agent)[0] === '*';
      if (lastField === undefined && !isLoneWildcard) continue;
      effect ??= effectOf(file, group);
      const agents = names.map((name) => outline.value(name));
      const line = (names[0] ?? agent).line;
      names = [];
      const isExplained = between.some(({ number }) => file.faultyLines.has(number));
      if (isExplained || (lastField === undefined && !effect.closesSite)) continue;
      const last = between.findLast(({ field }) => field !== null && field !== 'sitemap') ?? file.line(agent.line);
      yield {
        code: 'groups-run-together',
        severity: effect.example === null ? 'info' : effect.closesSite || hasGap ? 'error' : 'warning',
        line,
        args: { agents, nextAgent: outline.value(next), ...effect },
        repair: {
          edits: [{ line: last.number, action: 'after', lines: ['Disallow:'] }],
          optional: effect.example === null,
        },
      };
    }
  }
}

function effectOf(file: LintContext, group: Group): { example: string | null; closesSite: boolean } {
  const rules = new Rules([...file.globsOf(group, 'google')], 'google', file.budget);
  for (const glob of rules.globs) {
    const example = allows(glob) ? null : examplePath(glob, rules);
    if (example !== null) return { example, closesSite: catchAllBlock(rules) !== null };
  }
  return { example: null, closesSite: false };
}
