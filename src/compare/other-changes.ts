import type { Agent } from '../core/agent.ts';
import { identifyName } from '../core/agent.ts';
import { groupBy } from '../core/collections.ts';
import { delayOf, extrasOf, parseSignal, preferencesAt, type SignalField } from '../core/extras.ts';
import type { Glob } from '../core/glob.ts';
import type { Selection } from '../core/outline.ts';
import { addPatternGlobs } from '../core/pattern.ts';
import { escapePattern } from '../core/typed-values.ts';
import type { OtherChange } from '../model/change.ts';
import { TRAINING_PREFERENCE } from '../model/crawler.ts';
import { DIALECTS } from '../model/robots-txt.ts';
import { commonStrings, GAP, generalString, rootedShapes } from './general-strings.ts';
import type { Reading } from './reading.ts';
import { isBlocked } from './site-access.ts';

type Pair = readonly [before: Reading, after: Reading];

export function sitemapChanges([before, after]: Pair): OtherChange[] {
  const [old, current] = [new Set(before.robots.sitemaps), new Set(after.robots.sitemaps)];
  const change = { kind: 'sitemap', agents: [], before: null, after: null } satisfies OtherChange;
  return [
    ...[...old].filter((url) => !current.has(url)).map((url) => ({ ...change, before: url })),
    ...[...current].filter((url) => !old.has(url)).map((url) => ({ ...change, after: url })),
  ];
}

/** Where the group comes or goes, the paths that it leaves open keep their verdict, yet gain or lose a consent. */
export function trainingPreferenceChanges(pair: Pair): OtherChange[] {
  const agent = identifyName(TRAINING_PREFERENCE);
  const [stating, alsoStating] = pair.filter((reading) => reading.names(agent));
  if (stating === undefined || alsoStating !== undefined || isBlocked(stating.rulesFor(agent), 'paths')) return [];
  const [before = null, after = null] = pair.map((reading) => (reading === stating ? 'allowed' : null));
  return [{ kind: 'training-preference', agents: [], before, after }];
}

/** Changed crawl delays and signals, with the crawlers that share a change on one row. */
export function extraChanges(pair: Pair, agents: readonly Agent[]): OtherChange[] {
  const groups = pair.flatMap((reading) => DIALECTS.flatMap((dialect) => reading.outline(dialect).groups));
  const fields = new Set(groups.flatMap(({ extras }) => extras.map(({ field }) => field)));
  if (fields.size === 0) return [];
  const signalFields = (['content-signal', 'content-usage'] as const).filter((field) => fields.has(field));
  const changesFor = (agent: Agent): OtherChange[] =>
    [delayChange(pair, agent), ...signalFields.map((field) => signalChange(pair, agent, field))].filter(
      (change) => change !== null,
    );

  const known = new Map<string, OtherChange[]>();
  const rows = agents.flatMap((agent) => {
    const key = [agent.dialect, ...pair.map((reading) => reading.select(agent).name)].join('\n');
    const changes = known.get(key) ?? changesFor(agent);
    known.set(key, changes);
    return changes.map((change) => ({ change, name: agent.name }));
  });
  const alike = groupBy(rows, ({ change }) => [change.kind, change.before, change.after].join('\n'));
  return [...alike.values()].map((same) => ({ ...same[0].change, agents: [...new Set(same.map(({ name }) => name))] }));
}

function delayChange(pair: Pair, agent: Agent): OtherChange | null {
  const [before = null, after = null] = pair.map((reading) => {
    const selection = reading.select(agent);
    const seconds = delayOf(reading.outline(agent.dialect), selection);
    // Without a valid delay, every line was read.
    if (seconds === null) chargeForExtras(reading, selection);
    return seconds?.toString() ?? null;
  });
  return before === after ? null : { kind: 'crawl-delay', agents: [], before, after };
}

function chargeForExtras({ budget }: Reading, { mentions }: Selection): void {
  for (const { group } of mentions) budget.spend(4 * group.extras.length);
}

/** Holds the signals against each other on the most general string of each path, and of each two paths. */
function signalChange(pair: Pair, agent: Agent, field: SignalField): OtherChange | null {
  const { budget } = pair[0];
  const globs: Glob[] = [];
  const written = pair.map((reading) => {
    const outline = reading.outline(agent.dialect);
    chargeForExtras(reading, reading.select(agent));
    return [...extrasOf(reading.select(agent), field)].map((entry) => {
      const value = outline.value(entry);
      budget.spend(100);
      addPatternGlobs(globs, escapePattern(parseSignal(field, value).path ?? ''), entry, agent.dialect);
      return value;
    });
  });
  const [before = [], after = []] = written;
  if (before.toSorted().join('\n') === after.toSorted().join('\n')) return null;

  const shapes = globs.flatMap(rootedShapes);
  function* probes(): Generator<string> {
    yield `/${GAP}`;
    yield* shapes.map(generalString);
    for (const [index, shape] of shapes.entries()) {
      for (const other of shapes.slice(0, index)) yield* commonStrings(shape, other, budget);
    }
  }
  for (const probe of probes()) {
    budget.spend(200 * (before.length + after.length));
    const [old, current] = pair.map((reading) =>
      JSON.stringify(preferencesAt(reading.outline(agent.dialect), reading.select(agent), field, probe)),
    );
    if (old !== current)
      return { kind: field, agents: [], before: before.join('; ') || null, after: after.join('; ') || null };
  }
  return null;
}
