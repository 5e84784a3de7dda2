import { generalString, rootedShapes } from '../../compare/general-strings.ts';
import { realPath } from '../../compare/real-paths.ts';
import type { Rules } from '../../compare/rules.ts';
import { coversSite } from '../../compare/site-access.ts';
import { findWitness } from '../../compare/witness.ts';
import { type Agent, byStandard } from '../../core/agent.ts';
import { groupBy } from '../../core/collections.ts';
import { TRAITS } from '../../core/dialects.ts';
import { allows, type Glob } from '../../core/glob.ts';
import type { Group } from '../../core/outline.ts';
import type { Dialect } from '../../model/robots-txt.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';

/** One line's globs among the rules of some crawlers. */
interface Use {
  glob: Glob;
  rules: Rules;
}

/**
 * Rules whose deletion provably changes nothing for anyone: `rule-overridden` and `rule-has-no-effect`. Each one
 * reported can be deleted alone, and all of them together, so of two equal rules only the later is reported.
 */
export function* idleRules(file: LintContext): Iterable<Draft> {
  const usesByLine = usesOf(file, file.agents.map(byStandard));
  const reportedUses = usesOf(
    file,
    file.agents.filter(({ dialect }) => TRAITS[dialect].isReported),
  );
  const lastRules = new LastRules(file);
  const deleted = new Set<number>();
  const hasEffect = (line: number, uses: readonly Use[]): boolean =>
    decidesAnything(line, uses, () => false) ||
    (deleted.size > 0 && decidesAnything(line, uses, (other) => deleted.has(other)));

  for (const [line, uses] of [...usesByLine].sort(([a], [b]) => b - a)) {
    if (file.faultyLines.has(line) || file.isManaged(line) || hasEffect(line, uses)) continue;
    const draft = describe(file, line, uses, deleted);
    const heldApart = lastRules.groupHeldApartBy(line);
    if (
      draft.code === 'rule-has-no-effect' &&
      (heldApart !== undefined || uses.some(({ glob }) => isWorthKeeping(file, glob)))
    )
      continue;
    if (hasEffect(line, reportedUses.get(line) ?? [])) {
      // It is still dead to everyone else, but to delete it would change something for Yandex or Bing.
      if (draft.code === 'rule-overridden') yield draft;
      continue;
    }
    deleted.add(line);
    lastRules.delete(line);
    const replacement = heldApart === undefined ? [] : [file.emptyRuleFor(heldApart.group, heldApart.dialect)];
    yield { ...draft, repair: { edits: [file.rewrite(line, replacement)], optional: true } };
  }
}

function usesOf(file: LintContext, agents: readonly Agent[]): Map<number, [Use, ...Use[]]> {
  const ruleSets = new Set(agents.map((agent) => file.rulesFor(agent)));
  const uses = [...ruleSets].flatMap((rules) => rules.globs.map((glob): Use => ({ glob, rules })));
  return groupBy(uses, ({ glob }) => glob.entry.line);
}

function decidesAnything(line: number, uses: readonly Use[], isGone: (line: number) => boolean): boolean {
  return uses.some(({ glob, rules }) => {
    const withLine = rules.without((entry) => isGone(entry.line));
    const withoutLine = withLine.without((entry) => entry.line === line || isGone(entry.line));
    return findWitness(glob, withLine, withoutLine, () => true) !== 'none';
  });
}

/** `Allow: /` is a normal thing to write, and any Allow may answer a Disallow that the size limit cut off. */
function isWorthKeeping(file: LintContext, glob: Glob): boolean {
  return allows(glob) && (coversSite(glob) || file.robots.source.isCut);
}

function describe(
  file: LintContext,
  line: number,
  uses: readonly [Use, ...Use[]],
  deleted: ReadonlySet<number>,
): Draft {
  const rule = file.line(line).content;
  const covers = uses.map(({ glob, rules }) => {
    const general = rootedShapes(glob).map(generalString).at(-1) ?? '';
    return { general, cover: rules.without((entry) => entry.line === line || deleted.has(entry.line)).winner(general) };
  });
  const [{ glob, rules }] = uses;
  const { general = '', cover = null } = covers[0] ?? {};
  const isBeaten = ({ cover: other }: { cover: Glob | null }): boolean =>
    other !== null && other.rank > glob.rank && allows(other) !== allows(glob);
  if (cover !== null && covers.every(isBeaten)) {
    const example = realPath(general, (path) => rules.allowsPath(path) !== allows(glob));
    const args = { rule, winner: file.content(cover.entry), winnerLine: cover.entry.line, example };
    return { code: 'rule-overridden', severity: 'warning', line, args };
  }
  const otherLine = cover !== null && allows(cover) === allows(glob) ? cover.entry.line : null;
  const isRepeat = otherLine !== null && file.line(otherLine).value === file.line(line).value;
  const cause = isRepeat ? 'repeated' : allows(glob) ? 'nothing-to-open' : otherLine === null ? 'no-url' : 'covered';
  return { code: 'rule-has-no-effect', severity: 'info', line, args: { rule, cause, otherLine } };
}

interface RuleCounter {
  group: Group;
  dialect: Dialect;
  left: number;
}

/** Counts the rules left in each group, since a group without any runs into the next. */
class LastRules {
  private readonly countersByLine = new Map<number, RuleCounter[]>();

  constructor(file: LintContext) {
    // Bing and Yandex read the same lines for rules as the standard does.
    for (const dialect of ['rfc9309', 'google'] as const) {
      for (const group of file.outline(dialect).groups.slice(0, -1)) {
        const counter = { group, dialect, left: group.rules.length };
        for (const { line } of group.rules) this.countersByLine.set(line, [...this.countersOf(line), counter]);
      }
    }
  }

  groupHeldApartBy(line: number): RuleCounter | undefined {
    return this.countersOf(line).find(({ left }) => left === 1);
  }

  delete(line: number): void {
    for (const counter of this.countersOf(line)) counter.left--;
  }

  private countersOf(line: number): RuleCounter[] {
    return this.countersByLine.get(line) ?? [];
  }
}
