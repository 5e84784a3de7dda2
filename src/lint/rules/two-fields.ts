import { identifyName } from '../../core/agent.ts';
import { firstIndexWhere } from '../../core/collections.ts';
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

/** A `Disallow: /` among Googlebot's other rules belongs to some other name, whose line has slipped. */
function wouldCloseSite({ number }: Line, firstField: string, file: LintContext): boolean {
  if (!/^disallow\s*:\s*\/\*?$/i.test(firstField)) return false;
  const { mentions } = file.select(identifyName('Googlebot'));
  const next = firstIndexWhere(mentions, ({ agent }) => agent.line > number);
  const rules = mentions[next - 1]?.group.rules ?? [];
  return rules.length > 1 && number <= (rules.at(-1)?.line ?? 0);
}

export function twoFields(line: Line, file: LintContext): Draft | null {
  if (line.field === null || !line.value.includes(':')) return null;
  const corrections = line.content.split(NEXT_FIELD).map(withoutWrittenBreaks);
  if (corrections.length < 2) return null;
  // "Sitemap: Sitemap: …" says its field twice.
  const isStutter =
    corrections[1]?.toLowerCase().startsWith(corrections[0]?.toLowerCase() ?? '') && corrections[0]?.endsWith(':');
  if (isStutter) corrections.shift();
  const isClear = !wouldCloseSite(line, corrections[0] ?? '', file);
  return {
    code: 'unreadable-line',
    severity: 'error',
    line: line.number,
    args: { cause: 'two-fields', text: line.content, lineCount: 1, corrections: isClear ? corrections : [] },
    repair: isClear ? { edits: [file.rewrite(line.number, corrections)] } : undefined,
  };
}
