import { identifyName } from '../core/agent.ts';
import { delayOf, extrasOf, parseSignal, preferencesAt, type SignalField } from '../core/extras.ts';
import type { Glob } from '../core/glob.ts';
import { groupBy } from '../core/group-by.ts';
import type { Selection } from '../core/outline.ts';
import { escapePattern } from '../core/path-text.ts';
import { addPatternGlobs } from '../core/pattern.ts';
import type { OtherChange } from '../model/change.ts';
import { TRAINING_PREFERENCE } from '../model/crawler.ts';
import { DIALECTS } from '../model/dialect.ts';
import { isClosed } from './closure.ts';
import { commonStrings, GAP, generalString, rootedShapes } from './general-strings.ts';
import type { Reader } from './readers.ts';
import type { Reading } from './reading.ts';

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
  const reader = identifyName(TRAINING_PREFERENCE);
  const [stating, alsoStating] = pair.filter((reading) => reading.names(reader));
  if (stating === undefined || alsoStating !== undefined || isClosed(stating.rulesFor(reader))) return [];
  const [before = null, after = null] = pair.map((reading) => (reading === stating ? 'allowed' : null));
  return [{ kind: 'training-preference', agents: [], before, after }];
}

/** Changed crawl delays and signals, with the crawlers that share a change on one row. */
export function extraChanges(pair: Pair, readers: readonly Reader[]): OtherChange[] {
  const groups = pair.flatMap((reading) => DIALECTS.flatMap((dialect) => reading.outline(dialect).groups));
  const fields = new Set(groups.flatMap(({ extras }) => extras.map(({ field }) => field)));
  if (fields.size === 0) return [];
  const signalFields = (['content-signal', 'content-usage'] as const).filter((field) => fields.has(field));
  const changesFor = (reader: Reader): OtherChange[] =>
    [delayChange(pair, reader), ...signalFields.map((field) => signalChange(pair, reader, field))].filter(
      (change) => change !== null,
    );

  const known = new Map<string, OtherChange[]>();
  const rows = readers.flatMap((reader) => {
    const key = [reader.dialect, ...pair.map((reading) => reading.select(reader).name)].join('\n');
    const changes = known.get(key) ?? changesFor(reader);
    known.set(key, changes);
    return changes.map((change) => ({ change, name: reader.name }));
  });
  const alike = groupBy(rows, ({ change }) => [change.kind, change.before, change.after].join('\n'));
  return [...alike.values()].map((same) => ({ ...same[0].change, agents: [...new Set(same.map(({ name }) => name))] }));
}

function delayChange(pair: Pair, reader: Reader): OtherChange | null {
  const [before = null, after = null] = pair.map((reading) => {
    const selection = reading.select(reader);
    const seconds = delayOf(reading.outline(reader.dialect), selection);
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
function signalChange(pair: Pair, reader: Reader, field: SignalField): OtherChange | null {
  const { budget } = pair[0];
  const globs: Glob[] = [];
  const written = pair.map((reading) => {
    const outline = reading.outline(reader.dialect);
    chargeForExtras(reading, reading.select(reader));
    return [...extrasOf(reading.select(reader), field)].map((entry) => {
      const value = outline.value(entry);
      budget.spend(100);
      addPatternGlobs(globs, escapePattern(parseSignal(field, value).path ?? ''), entry, reader.dialect);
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
      JSON.stringify(preferencesAt(reading.outline(reader.dialect), reading.select(reader), field, probe)),
    );
    if (old !== current)
      return { kind: field, agents: [], before: before.join('; ') || null, after: after.join('; ') || null };
  }
  return null;
}
