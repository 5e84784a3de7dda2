/** What an address says that a page is for. A `private` page and a `listing` may be closed on purpose. */
export type Role = 'content' | 'listing' | 'private';

const words = (list: string): string => `(?:${list.trim().split(/\s+/).join('|')})`;

const FILE = new RegExp(
  `\\.${words('jpe?g png gif webp avif svg ico css m?js json xml rss atom txt zip t?gz mp[34] mov webm woff2? exe dmg ics webmanifest')}$`,
  'i',
);
/** A request for these may change something, or is plainly not for a page. */
const ACTION_PATH = new RegExp(
  `/${words('log-?(?:out|off) sign-?out unsubscribe delete remove add wp-admin wp-json cdn-cgi feed trackback xmlrpc\\.php')}(?:\\.\\w+)?(?:/|$)`,
  'i',
);
const ACTION_QUERY = new RegExp(
  `[?&]${words('action do op cmd add[-_\\w]* remove[-_\\w]* delete log_?out unsubscribe vote \\w*nonce \\w*token sectok feed rest_route replytocom share oldid diff rev printable')}(?:=|&|$)`,
  'i',
);
/** These tell who came from where, and change no page. */
const TRACKING = new RegExp(
  `^${words('utm_\\w+ [gfd]b?clid msclkid ref source sid phpsessid jsessionid session_?id')}$`,
  'i',
);

/** Pages for one visitor, results of a search, ways off the site, and small print. In the languages that the product has, and a few more. */
const PRIVATE_WORD = words(`
  log-?[io]nn? logg-?inn log-?ind sign-?(?:in|up) wp-login anmelden connexion auth register registrer\\w* (?:\\w+-)?password
  (?:my-?)?accounts? customers? (?:min-|mein-)?konto min-side mon-compte users? profile members? dashboard settings orders?
  (?:shopping-)?cart basket bag checkouts? handlekurv kurv varukorg warenkorb panier carrito kassen? kassa wishlist compare
  (?:catalog)?search(?:-results)? sok søk soeg søg sök suche recherche buscar
  thank-?you(?:-[\\w-]+)? thanks takk? tack danke merci gracias (?:order-)?confirmation success subscribed? newsletter
  contact(?:-us)? kontakt(?:-oss?)? admin(?:istrator)? private internal intranet secret hidden staff drafts? preview 404
  print go out redirect share api sitemap
  privacy(?:-[\\w-]+)? terms(?:-[\\w-]+)? cookies?(?:-[\\w-]+)? policies legal(?:-notice)? disclaimer imprint impressum datenschutz\\w* agb
  personvern\\w* \\w*vilk(?:å|aa?)r \\w*betingelser privatlivspolitik mentions-legales`);
/** As the last step of a path, or as a first folder with one step more. Deeper down, such a word is only a topic. */
const PRIVATE_PATH = new RegExp(
  `/${PRIVATE_WORD}(?:\\.\\w+)?/?$|^(?:/[a-z]{2}(?:[-_][a-z]{2})?)?/${PRIVATE_WORD}/[^/]+/?$|[/=](?:special|spesial|speciel|spezial):`,
  'i',
);
const PRIVATE_QUERY = /[?&](?:s|q|query|search|keywords?)=/i;
const LISTING = new RegExp(
  `/${words('tags? tagged [\\w-]+[-_]tag categor(?:y|ies) kategori(?:er|e)? authors? forfatter archives? arkiv')}(?:/[^/]*)?/?$` +
    `|/(?:page|side)/\\d+/?$|/(?:19|20)\\d\\d(?:/\\d\\d?){0,2}/?$|[?&]${words('cat tag author m paged? sort\\w* order\\w* filter[^=]*')}=`,
  'i',
);

export const isPage = ({ pathname }: URL): boolean => !FILE.test(pathname);

export function roleOf({ pathname, search }: URL): Role {
  const path = pathname.includes('%') ? new URLSearchParams(`=${pathname}`).get('') : pathname;
  if (
    PRIVATE_PATH.test(path ?? '') ||
    (search !== '' && (PRIVATE_QUERY.test(search) || PRIVATE_PATH.test(decodeColon(search))))
  )
    return 'private';
  return LISTING.test(pathname + search) ? 'listing' : 'content';
}

const decodeColon = (text: string): string => text.replace(/%3A/gi, ':');

/** The page that a link leads to, without what only tracks the visitor. Null for a file or an action. */
export function linkedPage(url: URL): URL | null {
  if (!isPage(url) || ACTION_PATH.test(url.pathname) || ACTION_QUERY.test(url.search)) return null;
  if (url.pathname.includes(';')) url.pathname = url.pathname.replace(/;jsessionid=.*/i, '');
  if (url.search !== '')
    for (const name of [...url.searchParams.keys()]) if (TRACKING.test(name)) url.searchParams.delete(name);
  return url;
}

/** Equal for addresses that differ only in scheme, www, a last slash or the name of an index file. */
export function placeOf(url: string): string {
  return withCapitalEscapes(url)
    .replace(/;[^?]*/, '')
    .replace(/^https?:\/\/(?:www\.)?/, '')
    .replace(/\/(?:index\.(?:html?|php))?(?=\?|$)/, '');
}

export const withCapitalEscapes = (url: string): string =>
  url.includes('%') ? url.replace(/%[\da-f]{2}/gi, (code) => code.toUpperCase()) : url;

/** The query is left out, since it carries sessions and tracking. */
export const withoutSession = (url: string): string => url.replace(/[?;].*/, '');
