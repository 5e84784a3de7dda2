import { type CharacterSet, characterBit, charactersOf, holdsAll } from './character-set.ts';
import { codeAt } from './codes.ts';
import type { Entry, Mention } from './outline.ts';

const PERCENT = 37;
const STAR = 42;
const SLASH = 47;
const COLON = 58;

/**
 * The rules that their plain characters do not already rule out for a path. It reads the loaded file in place, so that
 * a single look-up builds almost no glob, and gives up on a rule at the first character that dialects may differ on.
 */
export function rulesNear(path: string, mentions: readonly Mention[]): Entry[] {
  const near: Entry[] = [];
  const second = path.length > 1 ? path.charCodeAt(1) : null;
  let characters: CharacterSet | null = null;
  for (const { group } of mentions) {
    for (const rule of group.rules) {
      if (second !== null && startsOtherwise(rule, second)) continue;
      const stop = endOfSharedStart(rule, path);
      if (stop < rule.to && codeAt(stop) === STAR) {
        characters ??= charactersOf(path);
        if (hasEachCharacter(rule, stop, characters)) near.push(rule);
      } else if (mayGoOn(rule, stop, path)) near.push(rule);
    }
  }
  return near;
}

/** Most rules fail on the letter after the slash. */
function startsOtherwise({ from }: Entry, second: number): boolean {
  const code = codeAt(from + 1);
  return code > COLON && code < 127 && code !== second && codeAt(from) === SLASH;
}

function endOfSharedStart({ from, to }: Entry, path: string): number {
  const end = Math.min(to, from + path.length);
  let at = from;
  while (at < end) {
    const code = codeAt(at);
    if (code !== path.charCodeAt(at - from) || code === STAR || isSpecial(code)) break;
    at++;
  }
  return at;
}

function mayGoOn({ field, from, to }: Entry, at: number, path: string): boolean {
  const code = codeAt(at);
  if (at === to || isSpecial(code)) return true;
  // Where the path ends, Google's `Allow: /dir/index.html` may still match it.
  if (at - from === path.length) return field === 'allow';
  // In a query, the standard lets `:` and `/` match their escapes.
  return (code === COLON || code === SLASH) && path.charCodeAt(at - from) === PERCENT;
}

function hasEachCharacter({ field, to }: Entry, from: number, characters: CharacterSet): boolean {
  for (let at = from; at < to; at++) {
    const code = codeAt(at);
    // What follows a slash in an Allow may be the name of an index page.
    if (isSpecial(code) || code === COLON || (code === SLASH && field === 'allow')) return true;
    if (code !== STAR && !holdsAll(characters, characterBit(code))) return false;
  }
  return true;
}

/** White space, `#`, `$`, `%`, and all beyond ASCII. */
function isSpecial(code: number): boolean {
  return code <= PERCENT || code > 126;
}
