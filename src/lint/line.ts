import type { Field } from '../core/fields.ts';
import { endOfValue, Scanner } from '../core/scanner.ts';
import type { Source } from '../core/source.ts';

/** One line, as both dialects see it. */
export interface Line {
  readonly number: number;
  readonly text: string;
  /** Without the comment and the white space around it. */
  readonly content: string;
  /** What the standard reads it as. */
  readonly field: Field | null;
  readonly googleField: Field | null;
  /** Empty if neither reads it. */
  readonly value: string;
}

export function readLines(source: Source): Line[] {
  const lines: Line[] = [];
  const [standard, google] = [new Scanner(source, 'rfc9309'), new Scanner(source, 'google')];
  while (standard.next()) {
    google.next();
    const { start, end, field } = standard;
    const contentEnd = endOfValue(source.text, start, end, 'rfc9309');
    const reader = field === null && google.field !== null ? google : standard;
    const content = source.read(start, contentEnd);
    lines.push({
      number: standard.line,
      text: contentEnd === end ? content : source.read(start, end),
      content: content.replace(/^[ \t]+/, ''),
      field,
      googleField: google.field,
      value: reader.field === null ? '' : source.read(Math.min(reader.valueFrom, contentEnd), contentEnd),
    });
  }
  return lines;
}

/** The line's content with another value. */
export function withValue({ content, value }: Line, replacement: string): string {
  return content.slice(0, content.length - value.length) + replacement;
}

export function isRule({ field }: Line): boolean {
  return field === 'allow' || field === 'disallow';
}

export type Span = readonly [from: number, to: number];

export function valueSpan({ content, value }: Line): Span {
  return [value === '' ? 0 : content.length - value.length, content.length];
}
