import { ROBOTS_PATH } from '../core/robots.ts';
import { requestPath } from '../core/url.ts';
import { note } from './output.ts';

/** The page to check when none is named: the path in a site's address, or else the home page. */
export function sitePage(siteUrl: string | undefined): string {
  const path = requestPath(siteUrl ?? '/');
  return path === ROBOTS_PATH ? '/' : path;
}

/** Gives a function that says, once, when whole URLs lie outside the site whose rules judge them. */
export function otherSiteNotice(siteUrl: string | undefined): (urls: readonly string[]) => void {
  let origin = siteUrl === undefined ? null : new URL(siteUrl).origin;
  return (urls) => {
    if (origin === null) return;
    const own = `${origin}/`;
    const originOf = (url: string): string | undefined => URL.parse(url)?.origin;
    const stray = urls.find((url) => !url.startsWith('/') && !url.startsWith(own) && originOf(url) !== origin);
    if (stray === undefined) return;
    note(
      `${originOf(stray) ?? 'Another site'} has a robots.txt of its own. Its URLs are judged here by the rules of ${origin}, which do not bind it.`,
    );
    origin = null;
  };
}
