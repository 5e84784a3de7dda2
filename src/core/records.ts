import { firstIndexWhere } from './collections.ts';
import type { Outline, Selection } from './outline.ts';
import { endOfValue, Scanner } from './scanner.ts';
import type { Source } from './source.ts';

/** A line such as License or Host, which has no bearing on verdicts. RFC 9309 calls these "other records". */
export interface OtherRecord {
  /** In lower case. */
  readonly field: string;
  readonly value: string;
  readonly line: number;
}

const RECORD = /^[ \t]*([\w-]+)[ \t]*:[ \t]*([^ \t].*)/s;

/** The lines that have a value, and a field that the outline leaves out. */
export function otherRecords(source: Source): OtherRecord[] {
  const records: OtherRecord[] = [];
  for (const scanner = new Scanner(source, 'rfc9309'); scanner.next(); ) {
    if (scanner.field !== null) continue;
    const content = source.read(scanner.start, endOfValue(source.text, scanner.start, scanner.end, 'rfc9309'));
    const [, field, value] = RECORD.exec(content) ?? [];
    if (field !== undefined && value !== undefined)
      records.push({ field: field.toLowerCase(), value, line: scanner.line });
  }
  return records;
}

/** RSL: the License lines of a crawler's groups take the place of those above the first User-agent line. */
export function licensesOf(lines: readonly OtherRecord[], { groups }: Outline, { mentions }: Selection): string[] {
  const startOfGroupAfter = (line: number): number => {
    const next = groups[firstIndexWhere(groups, ({ agents }) => (agents[0]?.line ?? 0) > line)];
    return next?.agents[0]?.line ?? Number.POSITIVE_INFINITY;
  };
  const indexAfter = (line: number): number => firstIndexWhere(lines, (record) => record.line > line);
  const untilNextGroup = (line: number): OtherRecord[] =>
    lines.slice(indexAfter(line), indexAfter(startOfGroupAfter(line)));

  const own = mentions.flatMap(({ agent }) => untilNextGroup(agent.line));
  return [...new Set((own.length > 0 ? own : untilNextGroup(0)).map(({ value }) => value))];
}
