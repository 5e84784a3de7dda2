import { allows, type Glob } from '../core/glob.ts';
import { GAP, generalString } from './general-strings.ts';
import { realPath } from './real-paths.ts';
import type { Rules } from './rules.ts';
import { examplePath } from './witness.ts';

const ANY_PATH = `/${GAP}`;
/** Files that sites leave open to crawlers that are otherwise shut out. */
const HOUSEKEEPING = /^\/\.well-known\/|^\/[^/?]*(?:\.(?:txt|xml|ico)|sitemap)[^/?]*$/;

/** The Disallow that closes every path which no longer rule opens, if there is one. */
export function catchAllBlock(rules: Rules): Glob | null {
  const winner = rules.winner(ANY_PATH);
  return allows(winner) ? null : winner;
}

/** A path that the rules leave open, or null if they close the whole site. */
export function openPath(rules: Rules, counts: (glob: Glob) => boolean = () => true): string | null {
  if (catchAllBlock(rules) === null) return realPath(ANY_PATH, (path) => rules.allowsPath(path)) ?? '/';
  for (const glob of rules.rivals('/', true, 0)) {
    const path = counts(glob) ? examplePath(glob, rules) : null;
    if (path !== null) return path;
  }
  return null;
}

export function isClosed(rules: Rules): boolean {
  return catchAllBlock(rules) !== null && openPath(rules) === null;
}

/** No page is open, though files such as ads.txt may be. */
export function isShutOut(rules: Rules): boolean {
  return catchAllBlock(rules) !== null && openPath(rules, (glob) => !HOUSEKEEPING.test(generalString(glob))) === null;
}
