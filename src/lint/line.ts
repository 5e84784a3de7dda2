import { FIELD_NAMES, type Field } from '../core/fields.ts';
import { endOfValue, Scanner } from '../core/scanner.ts';
import type { Source } from '../core/source.ts';
import { suggest } from '../messages/suggest.ts';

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

/** Lines that some crawler or convention reads, and that disturb no other. */
const EXTENSION =
  /^(?:host|clean-param|request-rate|visit-time|robot-version|comment|license|llm-policy|llms(?:-txt)?|schemamap|domain|revisit-after|noarchive|nofollow|noindex|acap-[\w-]+)$/i;

export function isExtension(name: string): boolean {
  return EXTENSION.test(name);
}

/** The field that a misspelt name stands for, if it is within two slips of one. */
export function intendedField(name: string): string | null {
  const letters = name.replace(/[^a-z]/gi, '');
  const bare = Object.values(FIELD_NAMES).map((field) => field.replace('-', ''));
  const closest = letters.length < 4 ? null : suggest(letters, bare, letters.length < 7 ? 1 : 2);
  return Object.values(FIELD_NAMES)[bare.indexOf(closest ?? '')] ?? null;
}
