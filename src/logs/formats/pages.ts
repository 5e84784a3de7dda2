const anyOf = (...lists: string[]): string => `(?:${lists.join(' ').replaceAll(' ', '|')})`;
/** The pattern cannot ignore case as a whole, since a wiki's titles are known by their capitals. */
const inAnyCase = (pattern: string): string => anyOf(pattern, pattern.toUpperCase());

const IMAGE = 'png jpe?g gif svgz? webp avif ico bmp tiff? hei[cf] jxl jfif apng cur';
const FILE_TYPE = anyOf(
  IMAGE,
  'css [cm]?js map wasm json webmanifest appcache xml xslt? txt rss atom axd',
  'woff2? ttf ttc otf eot',
  'mp[34d] m4[asv] web[ma] og[agv] mov avi mkv wmv flv swf m3u8? ts vtt srt wav flac aac opus',
  'gz tgz bz2 xz zst zip 7z rar tar exe msi dmg apk deb rpm iso glb gltf pbf (?:css|js|wasm)\\.br',
);
/** Scripts that serve styles, images and data: those of MediaWiki, WordPress, Moodle and others. */
const SCRIPT = anyOf(
  'load api rest thumb opensearch_desc',
  'load-s(?:tyles|cripts) admin-ajax wp-cron xmlrpc timthumb',
  'css js styles javascript yui_combo',
);
/** Folders of frameworks and CDNs, which may stand below a site's own. */
const FOLDER = anyOf('_next _nuxt _ipx _vercel cdn-cgi wp-json lib/exe @@images');
/** Keys that ask a page's address for data instead. */
const DATA_KEY = anyOf('_rsc rest_route wc-ajax feed(?==(?:rss|atom))');
/** The parameters before the one that is looked for. */
const EARLIER = '(?:.*?&)??';
const IMAGE_KEY = anyOf('url src href');
/** A resizer under any name is given a size and an image. */
const RESIZED = String.raw`(?=${EARLIER}(?:w|h|width|height)=\d)${EARLIER}${IMAGE_KEY}=[^&]*\.${inAnyCase(anyOf(IMAGE))}\b`;

const NO_PAGE = [
  // Frameworks keep clear of a site's pages by starting their first folder with `_` or a dot: `/_image`, `/.netlify/`.
  '/[_.][a-z]',
  `[^?]*?${anyOf(
    String.raw`\.${inAnyCase(FILE_TYPE)}(?:[?;]|$)`,
    String.raw`/(?:${FOLDER}(?:[/?]|$)|${SCRIPT}\.php\b|feed/(?:atom/?|rss2?/?)?$)`,
    // The lookahead lets most queries pass after one scan.
    String.raw`\?(?=${EARLIER}(?:${DATA_KEY}|${IMAGE_KEY})=)(?:${EARLIER}${DATA_KEY}=|${RESIZED})`,
  )}`,
].join('|');

/** What follows a slash in the path of a page that only looks like a file. */
const TITLE = anyOf(
  // A wiki's title starts with a capital, and the wiki's own files and folders do not.
  String.raw`(?:wiki|index\.php)/(?!Special:(?:FilePath|Redirect)/)[A-Z\d%]`,
  // A title in a namespace, in any language: `File:Map.png`.
  '(?:[A-Z][A-Za-z_]+|(?:%[89A-F][0-9A-F]){4,40})(?::|%3A)[^/?]+(?![^?])',
  // A file as GitLab or Gitea shows it.
  '-/blob/ src/(?:branch|commit)/',
);
const PAGE_AFTER_ALL = [
  `[^?]*?/${TITLE}`,
  // Posts about a library.
  String.raw`(?:/blog|/questions)?/(?:tags?|tagged|topics?|category|package)/[^/?]+\.js(?![^?])`,
  // A document in a framework's folder, such as Sphinx's `/_modules/`.
  String.raw`/_[^?]*\.(?:html?|pdf|docx?|xlsx?|pptx?|od[tsp]|epub|md)(?![^?])`,
].join('|');

/** One pattern, since each call of one costs as much as its work. Lookaheads are never retried, so the time is linear. */
const OTHER_THAN_PAGE = new RegExp(`^(?=${NO_PAGE})(?!${PAGE_AFTER_ALL})`);

/** Whether a path, with its query, is that of something to read, and not of a style sheet, an image, data or the like. */
export function isPage(path: string): boolean {
  return !OTHER_THAN_PAGE.test(path);
}
