import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import type { Line } from '../line.ts';

/** A field after white space, or glued to the value before it where a line break was lost. */
const NEXT_FIELD =
  /(?<=[ \t])(?=(?:user-agent|disallow|allow|sitemap|crawl-delay)[ \t]*:)|(?<=.)(?=(?:user-agent|disallow|(?<!dis)allow|sitemap|crawl-delay): )/i;

/** A script can write `\n` in place of a line break. */
function withoutWrittenBreaks(part: string): string {
  return part.trim().replace(/(?:\\[rn]){1,8}$/, '');
}

export function twoFields(line: Line, file: LintContext): Draft | null {
  if (line.field === null || !line.value.includes(':')) return null;
  const corrections = line.content.split(NEXT_FIELD).map(withoutWrittenBreaks);
  if (corrections.length < 2) return null;
  // "Sitemap: Sitemap: …" says its field twice.
  const isStutter =
    corrections[1]?.toLowerCase().startsWith(corrections[0]?.toLowerCase() ?? '') && corrections[0]?.endsWith(':');
  if (isStutter) corrections.shift();
  return {
    code: 'unreadable-line',
    severity: 'error',
    line: line.number,
    args: { cause: 'two-fields', text: line.content, lineCount: 1, corrections },
    repair: { edits: [file.rewrite(line.number, corrections)] },
  };
}
