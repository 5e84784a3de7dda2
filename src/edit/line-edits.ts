import { groupBy } from '../core/collections.ts';
import { Scanner } from '../core/scanner.ts';
import { type RobotsInput, Source } from '../core/source.ts';

/** Replaces one line, or adds lines beside it. Line numbers are those before any of the edits. */
export interface LineEdit {
  line: number;
  action: 'replace' | 'before' | 'after';
  /** None, with `replace`, deletes the line. */
  lines: string[];
}

/** A file's lines as crawlers count them, without line breaks or a byte order mark. */
export function splitLines(input: RobotsInput): string[] {
  const source = new Source(input);
  const lines: string[] = [];
  for (const scanner = new Scanner(source, 'rfc9309'); scanner.next(); )
    lines.push(source.read(scanner.start, scanner.end));
  return lines;
}

export function lineBreakOf(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
}

/** Replaces a line's content, and keeps its indentation and its comment. */
export function rewriteLine(line: number, text: string, contents: readonly string[]): LineEdit {
  const indent = /^[ \t]*/.exec(text)?.[0] ?? '';
  const hash = text.indexOf('#');
  const lines = contents.map((content) => indent + content);
  if (hash < 0) return { line, action: 'replace', lines };
  const last = lines.pop();
  const comment = text.slice(last === undefined ? hash : text.slice(0, hash).trimEnd().length);
  return { line, action: 'replace', lines: [...lines, (last ?? indent) + comment.replace(/^[^#]*[^ \t#][^#]*/, ' ')] };
}

/**
 * Applies edits, and then appends lines. Each kept line keeps its own line break and new ones get the file's first,
 * and a byte order mark or a missing last line break stays as it was.
 */
export function applyEdits(
  text: string,
  edits: readonly LineEdit[],
  appended: readonly string[] = [],
  lineBreak = lineBreakOf(text),
): string {
  const editsByLine = groupBy(edits, ({ line }) => line);
  const scanner = new Scanner(new Source(text), 'rfc9309');
  const mark = text.slice(0, scanner.nextStart);
  const output: { content: string; end: string }[] = [];
  const add = (lines: readonly string[], end = lineBreak): void => {
    for (const content of lines) output.push({ content, end });
  };
  while (scanner.next()) {
    const here = editsByLine.get(scanner.line) ?? [];
    const end = text.slice(scanner.end, scanner.nextStart) || lineBreak;
    for (const edit of here) if (edit.action === 'before') add(edit.lines);
    add(here.find(({ action }) => action === 'replace')?.lines ?? [text.slice(scanner.start, scanner.end)], end);
    for (const edit of here) if (edit.action === 'after') add(edit.lines, end);
  }
  const needsGap = appended.length > 0 && (output.at(-1)?.content.trim() ?? '') !== '';
  add(needsGap ? ['', ...appended] : appended);
  const last = output.at(-1);
  if (last !== undefined && text.length > mark.length && !/[\r\n]/.test(text.slice(-1))) {
    while (output.at(-1)?.content === '') output.pop();
    Object.assign(output.at(-1) ?? last, { end: '' });
  }
  return mark + output.map(({ content, end }) => content + end).join('');
}
