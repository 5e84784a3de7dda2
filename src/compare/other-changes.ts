import { identifyName } from '../core/agent.ts';
import { DIALECTS } from '../core/dialect.ts';
import { delayOf, extrasOf, parseSignal, preferencesAt, type SignalField } from '../core/extras.ts';
import type { Glob } from '../core/glob.ts';
import { groupBy } from '../core/group-by.ts';
import { escapePattern } from '../core/path-text.ts';
import { addPatternGlobs } from '../core/pattern.ts';
import { TRAINING_PREFERENCE } from '../crawlers/registry.ts';
import type { OtherChange } from '../messages/codes/changes.ts';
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

/** A group that disallows nothing changes no verdict, yet it turns "no preference" into consent. */
export function trainingPreferenceChanges(pair: Pair): OtherChange[] {
  const reader = identifyName(TRAINING_PREFERENCE);
  const [before = null, after = null] = pair.map((reading) => {
    if (!reading.names(reader)) return null;
    return reading.robots.isAllowed('/x', reader.name) ? 'allowed' : 'disallowed';
  });
  const consentMoves = (before === null) !== (after === null) && (before ?? after) === 'allowed';
  return consentMoves ? [{ kind: 'training-preference', agents: [], before, after }] : [];
}

/** Changed crawl delays and signals, with the crawlers that share a change on one row. */
export function extraChanges(pair: Pair, readers: readonly Reader[]): OtherChange[] {
  const outlines = pair.flatMap((reading) => DIALECTS.map((dialect) => reading.outline(dialect)));
  if (outlines.every(({ groups }) => groups.every(({ extras }) => extras.length === 0))) return [];
  const alike = groupBy(
    readers,
    (reader) => reader.dialect + pair.map((reading) => reading.select(reader).name).join('\n'),
  );
  const changes = [...alike.values()].flatMap((sharing) =>
    [
      delayChange(pair, sharing[0]),
      signalChange(pair, sharing[0], 'content-signal'),
      signalChange(pair, sharing[0], 'content-usage'),
    ]
      .filter((change) => change !== null)
      .map((change) => ({ change, sharing })),
  );
  return [...groupBy(changes, ({ change }) => JSON.stringify(change)).values()].map((rows) => {
    const affected = new Set(rows.flatMap(({ sharing }) => sharing));
    pair[0].budget.spend(readers.length);
    const agents = [...new Set(readers.filter((reader) => affected.has(reader)).map(({ name }) => name))];
    return { ...rows[0].change, agents };
  });
}

function delayChange(pair: Pair, reader: Reader): OtherChange | null {
  const [before = null, after = null] = pair.map((reading) => {
    const selection = reading.select(reader);
    for (const { group } of selection.mentions) reading.budget.spend(6 * group.extras.length);
    return delayOf(reading.outline(reader.dialect), selection)?.toString() ?? null;
  });
  return before === after ? null : { kind: 'crawl-delay', agents: [], before, after };
}

/** Holds the signals against each other on the most general string of each path, and of each two paths. */
function signalChange(pair: Pair, reader: Reader, field: SignalField): OtherChange | null {
  const { budget } = pair[0];
  const globs: Glob[] = [];
  const written = pair.map((reading) => {
    const outline = reading.outline(reader.dialect);
    return extrasOf(reading.select(reader), field).map((entry) => {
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
