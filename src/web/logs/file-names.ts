/** The card that files were dropped on, where it is not that of the logs. */
export type Target = 'rules' | 'pages' | undefined;

const ROBOTS_FILE = /(?:^|\/)robots\.txt$/i;
/** A browser saves a second download as "robots (1).txt". */
const LOOSE_ROBOTS_FILE = /^robots\b.*\.txt$/i;
/** WordPress has names such as post-sitemap.xml and wp-sitemap-posts-post-1.xml. */
const SITEMAP_FILE = /sitemap[^/]*\.xml(?:\.gz)?$/i;
const LOG_FILE = /access|(?<![a-z])logs?(?![a-z])/i;

export const isRobotsFile = (path: string): boolean => ROBOTS_FILE.test(path);

/** Whether a file in a folder or a ZIP is a robots.txt or a sitemap, and so no log. */
export const isCompanion = (path: string): boolean => ROBOTS_FILE.test(path) || SITEMAP_FILE.test(path);

/** What a loose file is, if it is no log. Its name counts for more than where it was dropped. */
export function roleOf(name: string, target: Target): Target {
  if (LOOSE_ROBOTS_FILE.test(name)) return 'rules';
  if (SITEMAP_FILE.test(name)) return 'pages';
  if (LOG_FILE.test(name)) return undefined;
  if (target === 'rules') return /\.txt$/i.test(name) ? target : undefined;
  return target;
}
