import { intendedField } from '../../edit/field-names.ts';
import { codePoint } from '../../messages/quote.ts';
import type { LintContext } from '../context.ts';
import { type Draft, nameRepair } from '../draft.ts';
import type { Line } from '../line.ts';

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
  const found: { character: string; kind: (typeof KINDS)[number]['kind'] }[] = [];
  const correction = content
    .replace(SUSPECT, (character, at: number) => {
      const { kind, replacement } = KINDS.find(({ pattern }) => pattern.test(character)) ?? KINDS[3];
      if (isSpelling(content, at)) return character;
      found.push({ character: codePoint(character), kind });
      return replacement;
    })
    .trim();
  const [first] = found;
  const field = intendedField(correction.split(/[:\s]/, 1)[0] ?? '');
  // Other text is unreadable with or without such a character.
  if (first === undefined || (field === null && correction !== '')) return null;
  const name = field === 'User-agent' ? /:\s*([\w.-]+)$/.exec(correction)?.[1] : undefined;
  const edits = [file.rewrite(line.number, [correction])];
  // Within a path it may be part of a real URL, which a content system took from a title.
  const isInPathOnly = line.field !== null && !/[^\t -~]/.test(content.slice(0, pathStart + 1) + content.slice(-1));
  return {
    code: 'invisible-character',
    severity: correction === '' ? 'info' : isInPathOnly ? 'warning' : 'error',
    line: line.number,
    args: { ...first, correction },
    repair:
      name !== undefined && line.field !== null ? nameRepair(line, [name], file) : { edits, optional: isInPathOnly },
  };
}
