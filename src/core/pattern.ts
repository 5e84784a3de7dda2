import type { Dialect } from '../model/robots-txt.ts';
import { TRAITS, type Traits } from './dialects.ts';
import { decodeSpecials, decodeUnreserved, escapeByte, upperCaseEscapes } from './escapes.ts';
import { type Glob, makeGlob, rankOf } from './glob.ts';
import type { Entry, Outline } from './outline.ts';
import { NOT_ASCII } from './source.ts';

const NO_PIECES: readonly string[] = [];
/** A run of characters that mean only themselves in every dialect. */
const LITERAL_RUN = /[!"&-)+->@-~]*/y;
/** A run with no comment, no white space and nothing to escape. */
const BARE_RUN = /[!"$-~]*/y;
const INDEX_PAGE = /\/index\.htm[^/]*$/;
const QUERY_DELIMITER = /[:/]|%3A|%2F/;

/** Adds the globs that an Allow or Disallow line stands for: up to three, and most often one. */
export function addRuleGlobs(globs: Glob[], outline: Outline, entry: Entry): void {
  const { text } = outline.source;
  const { field, from, to } = entry;
  if (field === 'disallow' && from < to && endOfRun(LITERAL_RUN, text, from) === to) {
    globs.push(makeGlob(text.slice(from, to), NO_PIECES, false, rankOf(to - from, false), entry));
    return;
  }
  const isBare = endOfRun(BARE_RUN, text, from) === to;
  const pattern = isBare ? text.slice(from, to) : asciiPattern(outline, from, outline.endOfValue(entry));
  addPatternGlobs(globs, pattern, entry, outline.dialect);
}

function endOfRun(run: RegExp, text: string, from: number): number {
  run.lastIndex = from;
  run.test(text);
  return run.lastIndex;
}

/** A part of the file with each byte outside ASCII escaped. */
export function asciiPattern({ source }: Outline, from: number, to: number): string {
  const written = source.text.slice(from, to);
  if (!NOT_ASCII.test(written)) return written;
  let pattern = '';
  for (const byte of source.bytesOf(from, to)) pattern += byte < 128 ? String.fromCharCode(byte) : escapeByte(byte);
  return pattern;
}

export function addPatternGlobs(globs: Glob[], written: string, entry: Entry, dialect: Dialect): void {
  const traits = TRAITS[dialect];
  if (written === '') {
    if (traits.emptyDisallowAllows && entry.field === 'disallow')
      globs.push(toGlob('/', rankOf(1, true), entry, false));
    return;
  }
  const isAllow = entry.field === 'allow';
  const hasEscapes = written.includes('%');
  const decodes = hasEscapes && traits.decodesEscapes;
  const pattern = decodes ? decodeUnreserved(written) : hasEscapes ? upperCaseEscapes(written) : written;
  const spellings = traits.decodesEscapes ? querySpellings(pattern) : [pattern];
  const rank = rankOf(lengthOf(spellings.at(-1) ?? pattern, traits), isAllow);
  for (const spelling of spellings) globs.push(toGlob(spelling, rank, entry, decodes));

  const folder = isAllow && traits.indexOpensFolder ? INDEX_PAGE.exec(pattern) : null;
  if (folder === null) return;
  const exactFolder = `${pattern.slice(0, folder.index + 1)}$`;
  globs.push(toGlob(exactFolder, rankOf(exactFolder.length, true), entry, false));
}

/** The standard compares a query with `:` and `/` escaped, so that spelling, the last, gives all their length. */
function querySpellings(pattern: string): string[] {
  const queryStart = pattern.indexOf('?');
  if (queryStart < 0 || !QUERY_DELIMITER.test(pattern.slice(queryStart))) return [pattern];
  const [path, query] = [pattern.slice(0, queryStart), pattern.slice(queryStart)];
  const escaped = path + query.replaceAll(':', '%3A').replaceAll('/', '%2F');
  const raw = path + query.replaceAll('%3A', ':').replaceAll('%2F', '/');
  return [...new Set([pattern, raw].filter((spelling) => spelling !== escaped)), escaped];
}

/** The length by which a pattern ranks. */
export function lengthOf(pattern: string, { countsWildcards }: Traits): number {
  return (countsWildcards ? pattern : pattern.replace(/\*|\$$/g, '')).length;
}

function toGlob(pattern: string, rank: number, entry: Entry, decodes: boolean): Glob {
  const endsInDollar = pattern.endsWith('$');
  const body = endsInDollar ? pattern.slice(0, -1) : pattern;
  let prefix = '';
  const pieces: string[] = [];
  for (let from = 0; from < body.length; ) {
    const star = body.indexOf('*', from);
    const to = star < 0 ? body.length : star;
    const piece = decodes ? decodeSpecials(body.slice(from, to)) : body.slice(from, to);
    if (from === 0) prefix = piece;
    else if (piece !== '') pieces.push(piece);
    from = to + 1;
  }
  return makeGlob(prefix, pieces, endsInDollar && !body.endsWith('*'), rank, entry);
}
