import { codeAt } from './codes.ts';
import type { Glob } from './glob.ts';
import { bestOf } from './glob-index.ts';
import type { Entry } from './outline.ts';
import { addRuleGlobs } from './pattern.ts';
import type { RuleSet } from './rule-set.ts';

const PERCENT = 37;
const STAR = 42;
const SLASH = 47;
const COLON = 58;

/** The deciding glob, found without an index. It reads the loaded file in place, and builds almost no glob. */
export function firstWinner({ outline, selection }: RuleSet, path: string): Glob | null {
  // The path `/` can be opened by `Allow: /index.html`.
  const second = (path.length > 1 ? path : '/index').charCodeAt(1);
  const globs: Glob[] = [];
  for (const { group } of selection.mentions) {
    for (const rule of group.rules) {
      if (!startsOtherwise(rule, second) && couldMatch(rule, path)) addRuleGlobs(globs, outline, rule);
    }
  }
  return bestOf(globs, path, null);
}

/** Most rules fail on the letter after the slash. */
function startsOtherwise({ from }: Entry, second: number): boolean {
  const code = codeAt(from + 1);
  return code > COLON && code < 127 && code !== second && codeAt(from) === SLASH;
}

/** False if a rule's plain characters rule the path out. It gives up at the first that dialects may differ on. */
function couldMatch(rule: Entry, path: string): boolean {
  const { from, to } = rule;
  for (let at = from; at < to; at++) {
    const code = codeAt(at);
    if (code === STAR) return hasEachCharacter(rule, at, path);
    if (isSpecial(code)) return true;
    // Where the path ends, Google's `Allow: /dir/index.html` may still match it.
    if (at - from === path.length) return rule.field === 'allow';
    const actual = path.charCodeAt(at - from);
    // In a query, the standard lets `:` and `/` match their escapes.
    if (code !== actual) return actual === PERCENT;
  }
  return true;
}

function hasEachCharacter({ field, to }: Entry, from: number, path: string): boolean {
  for (let at = from; at < to; at++) {
    const code = codeAt(at);
    // What follows a slash in an Allow may be the name of an index page.
    if (isSpecial(code) || code === COLON || (code === SLASH && field === 'allow')) return true;
    if (code !== STAR && !path.includes(String.fromCharCode(code))) return false;
  }
  return true;
}

/** White space, `#`, `$`, `%`, and all beyond ASCII. */
function isSpecial(code: number): boolean {
  return code <= PERCENT || code > 126;
}
