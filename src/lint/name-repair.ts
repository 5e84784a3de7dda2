import type { LintContext } from './context.ts';
import type { Repair } from './draft.ts';
import type { Line } from './line.ts';

/**
 * Puts the right names in place of a User-agent line. That frees whatever answers to the old name, so the cautious
 * repair keeps the line, and adds the names that the file lacks.
 */
export function nameRepair(line: Line, names: readonly string[], file: LintContext): Repair {
  const field = /^user-agent[ \t]*:/i.exec(line.content)?.[0] ?? 'User-agent:';
  const linesFor = (list: readonly string[]): string[] => list.map((name) => `${field} ${name}`);
  const missing = names.filter((name) => !isNamedIn(file, name));
  const edits = [file.rewrite(line.number, linesFor(names))];
  return missing.length === 0
    ? { edits }
    : { edits, cautiousEdits: [{ line: line.number, action: 'after', lines: linesFor(missing) }] };
}

export function isNamedIn(file: LintContext, name: string): boolean {
  return file.outline('rfc9309').names().has(name.toLowerCase());
}
