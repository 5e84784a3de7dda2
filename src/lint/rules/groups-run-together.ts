import { Rules } from '../../compare/rules.ts';
import { catchAllBlock } from '../../compare/site-access.ts';
import { examplePath } from '../../compare/witness.ts';
import { allows } from '../../core/glob.ts';
import type { Entry, Group } from '../../core/outline.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import type { Line } from '../line.ts';

/** Names that the author seems to have meant as a group of their own, and the lines up to the next name. */
interface Part {
  names: [Entry, ...Entry[]];
  between: readonly Line[];
  next: Entry;
}

export function* groupsRunTogether(file: LintContext): Iterable<Draft> {
  const outline = file.outline('google');
  for (const group of outline.groups) {
    const parts = group.rules.length === 0 ? [] : [...partsOf(file, group)];
    if (parts.length === 0) continue;
    const effect = effectOf(file, group);
    const lastLineOfName = new Map(group.agents.map((agent) => [outline.value(agent).toLowerCase(), agent.line]));
    const recursFrom = (name: string, { line }: Entry): boolean =>
      (lastLineOfName.get(name.toLowerCase()) ?? 0) >= line;

    for (const { names, between, next } of parts) {
      const agents = names.map((name) => outline.value(name));
      const isBare = !between.some(isField);
      if (agents.every((name) => recursFrom(name, next)) || (isBare && !effect.closesSite)) continue;
      if (between.some(({ number }) => file.faultyLines.has(number))) continue;
      // To get the rules for `*` is what most authors of a lone Crawl-delay hope for.
      const isGrave = effect.closesSite || (between.some(isBlank) && !recursFrom('*', next));
      const last =
        between.findLast(({ field }) => field !== null && field !== 'sitemap')?.number ??
        next.line - 1 - between.length;
      yield {
        code: 'groups-run-together',
        severity: effect.example === null ? 'info' : isGrave ? 'error' : 'warning',
        line: names[0].line,
        args: { agents, nextAgent: outline.value(next), ...effect },
        repair: { edits: [{ line: last, action: 'after', lines: ['Disallow:'] }], optional: effect.example === null },
      };
    }
  }
}

const NEVER_IN_A_BLOCK_LIST = /^(?:\*|googlebot|bingbot)$/i;
const isField = ({ field, content }: Line): boolean => field !== null || /^[\w-]+[ \t]*:/.test(content);
const isBlank = ({ text }: Line): boolean => text.trim() === '';

function* partsOf(file: LintContext, { agents }: Group): Iterable<Part> {
  let first = 0;
  for (const [index, agent] of agents.entries()) {
    const next = agents[index + 1];
    if (next === undefined) return;
    const between = file.lines.slice(agent.line, next.line - 1);
    // Gaps in a list of names are common, but `*` or Googlebot is not meant to head another's block.
    const isLoneAtHead =
      index === first && between.length > 0 && NEVER_IN_A_BLOCK_LIST.test(file.line(agent.line).value);
    if (!isLoneAtHead && !between.some(isField)) continue;
    yield { names: agents.slice(first, index + 1) as Part['names'], between, next };
    first = index + 1;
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
