import { UNNAMED } from '../../compare/agents.ts';
import { generalString, rootedShapes } from '../../compare/general-strings.ts';
import { realPath } from '../../compare/real-paths.ts';
import type { Rules } from '../../compare/rules.ts';
import { examplePath } from '../../compare/witness.ts';
import { type Agent, byStandard, identifyName } from '../../core/agent.ts';
import { groupBy } from '../../core/collections.ts';
import { GOOGLE_LINE_LIMIT } from '../../core/dialects.ts';
import { decodeSpecials, decodeUnreserved, upperCaseEscapes } from '../../core/escapes.ts';
import { allows } from '../../core/glob.ts';
import type { GoogleCause, YandexCause } from '../../messages/en/lint-meaning.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import type { Line } from '../line.ts';

/** Why the dialects could read a well-spelt rule differently. A `/` in a query is left out: nobody escapes it. */
function googleCause({ field, value, text }: Line): GoogleCause | null {
  if (text.length > GOOGLE_LINE_LIMIT) return 'long-line';
  if (field === 'allow' && /\/index\.htm[^/]*$/.test(value)) return 'index-page';
  if (value.includes('%') && decodeSpecials(decodeUnreserved(value)) !== upperCaseEscapes(value)) return 'escape';
  return /\?.*:\/\//.test(value.slice(Math.max(0, value.indexOf('?')), 2000)) ? 'query' : null;
}

/** Looks for a real path on which a search engine and the standard differ. Bing's one habit is `groups-run-together`. */
export function* dialectsDisagree(file: LintContext): Iterable<Draft> {
  yield* googleDisagrees(file);
  yield* yandexDisagrees(file);
}

/** Reads Googlebot's groups, and those for `*`, in both dialects. */
function* googleDisagrees(file: LintContext): Iterable<Draft> {
  const reported = new Set(file.faultyLines);
  for (const agent of [identifyName('Googlebot'), UNNAMED.google]) {
    const [google, standard] = [file.rulesFor(agent), file.rulesFor({ ...agent, dialect: 'rfc9309' })];
    for (const [line, globs] of groupBy([...google.globs, ...standard.globs], ({ entry }) => entry.line)) {
      const cause = reported.has(line) ? null : googleCause(file.line(line));
      if (cause === null) continue;
      const isDisputed = (path: string): boolean => {
        const winners = [google.winnerForPath(path), standard.winnerForPath(path)].map((glob) => glob?.entry.line ?? 0);
        const isExplained = winners.some((winner) => file.faultyLines.has(winner));
        return winners.includes(line) && !isExplained && google.allowsPath(path) !== standard.allowsPath(path);
      };
      // Google's part of a long line matches more, and is far shorter to try.
      const example = (cause === 'long-line' ? globs.slice(0, 1) : globs)
        .flatMap(rootedShapes)
        .map((shape) => realPath(generalString(shape), isDisputed))
        .find((path) => path !== null);
      if (example === undefined) continue;
      reported.add(line);
      const args = { example, googleAllows: google.allowsPath(example), cause };
      yield { code: 'dialects-disagree', severity: cause === 'query' ? 'info' : 'warning', line, args };
    }
  }
}

/** Yandex's habits are only reported, so each is named once, and only where it turns a whole rule around. */
function* yandexDisagrees(file: LintContext): Iterable<Draft> {
  const reported = new Set<YandexCause>();
  const agents = file.agents.filter(({ dialect }) => dialect === 'yandex');
  // `too-large` speaks for a file that Yandex drops.
  if (file.isCut) return;
  for (const [agent] of groupBy(agents, (one) => file.groupsKey(one)).values()) {
    const [yandex, standard] = [file.rulesFor(agent), file.rulesFor(byStandard(agent))];
    for (const example of disputedExamples(standard, yandex)) {
      file.budget.spend(file.lines.length);
      const found = yandexCause(file, agent, example);
      if (found === null || reported.has(found.cause)) continue;
      const { cause, line } = found;
      reported.add(cause);
      const args = { example, yandexAllows: yandex.allowsPath(example), cause };
      yield { code: 'dialects-disagree', severity: cause === 'empty-disallow' ? 'warning' : 'info', line, args };
    }
  }
}

/** The plainest path of each rule that decides it by the standard, where the other reading gives the opposite verdict. */
function* disputedExamples(standard: Rules, other: Rules): Iterable<string> {
  for (const glob of standard.globs) {
    const general = rootedShapes(glob).map(generalString).at(-1);
    if (general === undefined || allows(other.winner(general)) === allows(glob)) continue;
    const example = examplePath(glob, standard);
    if (example !== null && other.allowsPath(example) !== allows(glob)) yield example;
  }
}

/** Null where `groups-run-together`, `rule-overridden` or a finding on spelling says it already. */
function yandexCause(file: LintContext, agent: Agent, path: string): { cause: YandexCause; line: number } | null {
  const [own, standard] = [agent, byStandard(agent)].map((one) => file.rulesFor(one).winnerForPath(path)?.entry.line);
  const ownMentions = new Map(file.select(agent).mentions.map((mention) => [mention.agent.line, mention]));
  for (const { group, agent: name } of file.select(byStandard(agent)).mentions) {
    const ownGroup = ownMentions.get(name.line)?.group;
    if (ownGroup === undefined)
      return file.faultyLines.has(name.line) ? null : { cause: 'longer-name', line: name.line };
    if (ownGroup.rules.length === group.rules.length) continue;
    const next = group.agents.find(({ line }) => line > (ownGroup.agents.at(-1)?.line ?? 0));
    const isBare = file.lines
      .slice(name.line, next?.line)
      .every(({ field, content }) => field === 'user-agent' || content === '');
    return isBare ? { cause: 'gap-in-names', line: name.line } : null;
  }
  if (own === undefined || standard === undefined) return null;
  if (file.line(own).value === '') return { cause: 'empty-disallow', line: own };
  const rules = file.rulesFor(byStandard(agent));
  const isOverridden = rules.globs.every((glob) => glob.entry.line !== own || examplePath(glob, rules) === null);
  return isOverridden ? null : { cause: 'wildcard-length', line: standard };
}
