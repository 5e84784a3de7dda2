import { generalString, rootedShapes } from '../../compare/general-strings.ts';
import { realPath } from '../../compare/real-paths.ts';
import type { Rules } from '../../compare/rules.ts';
import { coversSite } from '../../compare/site-access.ts';
import { findWitness } from '../../compare/witness.ts';
import { groupBy } from '../../core/collections.ts';
import { allows, type Glob } from '../../core/glob.ts';
import { DIALECTS } from '../../model/robots-txt.ts';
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
  const everyRuleSet = new Set(file.agents.map((agent) => file.rulesFor(agent)));
  const uses = [...everyRuleSet].flatMap((rules) => rules.globs.map((glob): Use => ({ glob, rules })));
  const lastRules = new LastRules(file);
  const deleted = new Set<number>();

  for (const [line, lineUses] of [...groupBy(uses, ({ glob }) => glob.entry.line)].sort(([a], [b]) => b - a)) {
    if (file.faultyLines.has(line) || file.isManaged(line)) continue;
    const hasEffect = (isGone: (other: number) => boolean): boolean =>
      lineUses.some(({ glob, rules }) => {
        const withLine = rules.without((entry) => isGone(entry.line));
        const withoutLine = withLine.without((entry) => entry.line === line || isGone(entry.line));
        return findWitness(glob, withLine, withoutLine, () => true) !== 'none';
      });
    if (hasEffect(() => false) || (deleted.size > 0 && hasEffect((other) => deleted.has(other)))) continue;

    const draft = describe(file, line, lineUses, deleted);
    const isNormal =
      draft.code === 'rule-has-no-effect' && lineUses.some(({ glob }) => allows(glob) && coversSite(glob));
    const holdsGroupApart = lastRules.holdsGroupApart(line);
    if (isNormal || (holdsGroupApart && draft.code === 'rule-has-no-effect')) continue;
    deleted.add(line);
    lastRules.delete(line);
    yield { ...draft, repair: { edits: [file.rewrite(line, holdsGroupApart ? ['Disallow:'] : [])], optional: true } };
  }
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

/** Counts the rules left in each group, in both dialects, since a group without any runs into the next. */
class LastRules {
  private readonly countersByLine = new Map<number, { left: number }[]>();

  constructor(file: LintContext) {
    for (const { rules } of DIALECTS.flatMap((dialect) => file.outline(dialect).groups.slice(0, -1))) {
      const counter = { left: rules.length };
      for (const { line } of rules) this.countersByLine.set(line, [...this.countersOf(line), counter]);
    }
  }

  holdsGroupApart(line: number): boolean {
    return this.countersOf(line).some(({ left }) => left === 1);
  }

  delete(line: number): void {
    for (const counter of this.countersOf(line)) counter.left--;
  }

  private countersOf(line: number): { left: number }[] {
    return this.countersByLine.get(line) ?? [];
  }
}
