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
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const isEnded = text === mark || /[\r\n]/.test(text.slice(-1));
  const lines =
    (text.slice(mark.length) + (isEnded ? '' : lineBreak)).match(/[^\r\n]*(?:\r\n?|\n)/g) ?? ([] as string[]);
  for (const [number, here] of groupBy(edits, ({ line }) => line)) {
    const line = lines[number - 1];
    if (line !== undefined) lines[number - 1] = editedLine(line, here, lineBreak);
  }
  let edited = lines.join('');
  const needsGap = appended.length > 0 && /\S[^\S\r\n]*(?:\r\n?|\n)$/.test(edited.slice(-200));
  edited += joinLines(needsGap ? ['', ...appended] : appended, lineBreak);
  return mark + (isEnded ? edited : edited.replace(/(?<![\r\n])[\r\n]+$/, ''));
}

function editedLine(line: string, edits: readonly LineEdit[], lineBreak: string): string {
  const end = lineBreakOf(line);
  const linesOf = (action: LineEdit['action']): string[] =>
    edits.flatMap((edit) => (edit.action === action ? edit.lines : []));
  const own = edits.find(({ action }) => action === 'replace')?.lines ?? [line.slice(0, -end.length)];
  return joinLines(linesOf('before'), lineBreak) + joinLines([...own, ...linesOf('after')], end);
}

function joinLines(lines: readonly string[], end: string): string {
  return lines.map((line) => line + end).join('');
}
