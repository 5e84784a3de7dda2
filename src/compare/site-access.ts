import { allows, type Glob, matches } from '../core/glob.ts';
import { ROBOTS_PATH } from '../core/matcher.ts';
import type { SiteAccess } from '../model/change.ts';
import { GAP, generalString } from './general-strings.ts';
import { realPath } from './real-paths.ts';
import type { Rules } from './rules.ts';
import { examplePath } from './witness.ts';

const LONGEST_FILE_NAME = 200;
export const ANY_PATH = `/${GAP}`;
/** What sites leave open to crawlers that are otherwise shut out: files about the site, and parts of pages. */
const NO_PAGE = [
  /^\/\.well-known\//,
  /^\/[^/?]*(?:\.(?:txt|xml)|sitemap)/,
  /(?:\.(?:css|js|ico|png|jpe?g|gif|svg|webp|woff2?)|\/admin-ajax\.php)\W*$/,
];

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

export function opensPages(glob: Glob): boolean {
  const general = generalString(glob);
  return general.length > LONGEST_FILE_NAME || !NO_PAGE.some((pattern) => pattern.test(general));
}

export function coversSite(glob: Glob): boolean {
  return matches(glob, ANY_PATH);
}

/** Which Allow rules count as an opening in a site that is otherwise closed. */
const OPENINGS = {
  paths: () => true,
  /** Anything but robots.txt itself. */
  files: (glob) => !generalString(glob).startsWith(ROBOTS_PATH),
  /** Not ads.txt, stylesheets and the like. */
  pages: opensPages,
  /** Nor the home page. */
  'inner-pages': (glob) => opensPages(glob) && generalString(glob) !== '/',
} satisfies Record<string, (glob: Glob) => boolean>;

type Extent = keyof typeof OPENINGS;

export function siteAccess(rules: Rules, extent: Extent): SiteAccess {
  if (catchAllBlock(rules) === null) return 'open';
  return openPath(rules, OPENINGS[extent]) === null ? 'closed' : 'limited';
}

export function isBlocked(rules: Rules, extent: Extent): boolean {
  return siteAccess(rules, extent) === 'closed';
}
