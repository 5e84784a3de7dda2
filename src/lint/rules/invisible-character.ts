import { intendedField } from '../../edit/field-names.ts';
import { codePoint } from '../../messages/quote.ts';
import type { LintContext } from '../context.ts';
import type { Draft, Repair } from '../draft.ts';
import { isRule, type Line } from '../line.ts';

const KINDS = [
  { kind: 'space', pattern: /(?! )\p{Z}/u, replacement: ' ' },
  { kind: 'hyphen', pattern: /[\u2010-\u2015\u2212]/, replacement: '-' },
  { kind: 'quote', pattern: /[\u2018-\u201F]/, replacement: '' },
  { kind: 'unseen', pattern: /(?!\t)[\p{Cc}\p{Cf}]/u, replacement: '' },
] as const;
/** Longer lines are not typed by hand. */
const LONGEST_LINE = 2000;
const SUSPECT = new RegExp(KINDS.map(({ pattern }) => pattern.source).join('|'), 'gu');

/** Inside a path or a name, quotes, long dashes and joiners are ordinary spelling in many languages. */
function isSpelling(content: string, at: number): boolean {
  const [before, character, after] = [content.charAt(at - 1), content.charAt(at), content.charAt(at + 1)];
  if (!/[^\s:]/.test(before)) return false;
  if (/[\u2018-\u201F]/.test(character)) return !/^[^:]*:\s*[\u2018-\u201F]/.test(content);
  if (!/\S/.test(after) || content.lastIndexOf('/', at) < 0) return false;
  return (
    /\p{Join_Control}|[\u2014\u3000]/u.test(character) || (character === '\u2013' && !/[a-z]{2}/.test(before + after))
  );
}

export function invisibleCharacter(line: Line, file: LintContext): Draft | null {
  const { content } = line;
  if (content.length > LONGEST_LINE || !/[^\t -~]/.test(content)) return null;
  const pathStart = line.field === 'user-agent' || !content.includes('/') ? content.length : content.indexOf('/');
  const found: { at: number; character: string; kind: (typeof KINDS)[number]['kind'] }[] = [];
  const correction = content
    .replace(SUSPECT, (character, at: number) => {
      const { kind, replacement } = KINDS.find(({ pattern }) => pattern.test(character)) ?? KINDS[3];
      if (isSpelling(content, at)) return character;
      found.push({ at, character: codePoint(character), kind });
      return replacement;
    })
    .trim();
  const [first] = found;
  const field = intendedField(correction.split(/[:\s]/, 1)[0] ?? '');
  // Other text is unreadable with or without such a character.
  if (first === undefined || (field === null && correction !== '')) return null;
  // Within a path it may be part of a real URL, which a content system took from a title.
  const shownLength = content.replace(/(?<![\p{Z}\p{C}])[\p{Z}\p{C}]+$/u, '').length;
  const isInPathOnly = isRule(line) && first.at > pathStart && first.at < shownLength;
  const { at, ...character } = first;
  const draft = { code: 'invisible-character', line: line.number, span: [at, at + 1] } as const;
  if (!isInPathOnly) {
    const severity = correction === '' ? 'info' : 'error';
    return { ...draft, severity, args: { ...character, correction }, repair: retyped(line, correction, file) };
  }
  const plainRule = correction.slice(0, pathStart) + correction.slice(pathStart).replaceAll(' ', '%20');
  if (file.lines[line.number]?.content === plainRule) return null;
  return {
    ...draft,
    severity: 'warning',
    args: { ...character, correction: plainRule },
    // The old rule stays, or that real URL would open.
    repair: { edits: [{ line: line.number, action: 'after', lines: [plainRule] }], optional: true },
  };
}

function retyped(line: Line, correction: string, file: LintContext): Repair | undefined {
  const name = line.field === 'user-agent' ? /:\s*([\w.-]+)$/.exec(correction)?.[1] : undefined;
  return name === undefined ? { edits: [file.rewrite(line.number, [correction])] } : file.nameRepair(line, [name]);
}
