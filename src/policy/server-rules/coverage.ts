import { catchAllBlock, openPath } from '../../compare/closure.ts';
import { generalString } from '../../compare/general-strings.ts';
import type { Reader } from '../../compare/readers.ts';
import type { Reading } from '../../compare/reading.ts';
import type { Rules } from '../../compare/rules.ts';
import { allows } from '../../core/glob.ts';
import { groupBy } from '../../core/group-by.ts';
import { ROBOTS_PATH } from '../../core/robots.ts';
import { successors } from '../../crawlers/former-names.ts';
import { isForAi, mainFirst } from '../../crawlers/roles.ts';
import type { LeftOut, LeftOutReason, NotEnforced } from '../../model/server-rules.ts';

/** How much of a file a server can enforce. */
export interface Coverage {
  /** The AI crawlers that get status 403. */
  refused: string[];
  leftOut: LeftOut[];
  notEnforced: NotEnforced[];
}

/** `partly-open`: closed by a catch-all rule, with exceptions. */
type Closure = 'open' | 'partly-open' | 'closed';

function closureOf(rules: Rules): Closure {
  if (catchAllBlock(rules) === null) return 'open';
  // Any other exception counts, even one for llms.txt: the server must not refuse what the file allows.
  const exception = openPath(rules, (glob) => !generalString(glob).startsWith(ROBOTS_PATH));
  return exception === null ? 'closed' : 'partly-open';
}

function fateOf({ name, crawler }: Reader, closure: Closure): LeftOutReason | 'refused' {
  if (crawler === null) return successors.has(name.toLowerCase()) ? 'retired' : 'unregistered';
  if (!isForAi(crawler)) return 'not-ai';
  if (!crawler.sendsRequests) return 'sends-no-requests';
  return closure === 'closed' ? 'refused' : 'partly-open';
}

export function coverageOf(reading: Reading): Coverage {
  const readersByRules = groupBy(reading.readers, (reader) => reading.rulesFor(reader));
  const closures = new Map([...readersByRules.keys()].map((rules) => [rules, closureOf(rules)]));
  const closure = (reader: Reader): Closure => closures.get(reading.rulesFor(reader)) ?? 'open';
  const blocked = reading.readers.filter((reader) => reader.name !== '*' && closure(reader) !== 'open');
  const byFate = groupBy(blocked, (reader) => fateOf(reader, closure(reader)));
  const agents = (fate: LeftOutReason | 'refused'): string[] =>
    mainFirst((byFate.get(fate) ?? []).map(({ name }) => name));
  const reasons: LeftOutReason[] = ['sends-no-requests', 'partly-open', 'not-ai', 'retired', 'unregistered'];
  return {
    refused: agents('refused'),
    leftOut: reasons.filter((reason) => byFate.has(reason)).map((reason) => ({ reason, agents: agents(reason) })),
    notEnforced: linesNotEnforced(reading, closures),
  };
}

function linesNotEnforced(reading: Reading, closures: ReadonlyMap<Rules, Closure>): NotEnforced[] {
  const unnamed = reading.readers.filter(({ name }) => name === '*').map((reader) => reading.rulesFor(reader));
  const extras = reading.outline('rfc9309').groups.flatMap((group) => group.extras);
  const pathRules = [...closures].flatMap(([rules, closure]) =>
    closure === 'closed' ? [] : rules.globs.filter((glob) => !allows(glob)),
  );
  const entries = {
    'unnamed-crawlers': unnamed.flatMap((rules) =>
      closures.get(rules) === 'closed' ? (catchAllBlock(rules)?.entry ?? []) : [],
    ),
    paths: pathRules.map(({ entry }) => entry),
    'crawl-delay': extras.filter(({ field }) => field === 'crawl-delay'),
    signals: extras.filter(({ field }) => field !== 'crawl-delay'),
  };
  return (Object.keys(entries) as NotEnforced['kind'][])
    .map((kind) => ({ kind, lines: [...new Set(entries[kind].map(({ line }) => line))].sort((a, b) => a - b) }))
    .filter(({ lines }) => lines.length > 0);
}
