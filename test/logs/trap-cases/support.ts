// Helpers for the crawl-trap cases. The logs are synthetic, model-labelled, and dated 2026-12-01.

let state = 1;

export function hash(text) {
  let h = 2166136261;
  for (let i = 0; i < text.length; i++) h = Math.imul(h ^ text.charCodeAt(i), 16777619);
  return (h ^ (h >>> 15)) >>> 0;
}

/** Mulberry32. Each case seeds it from its own name, so cases do not affect each other. */
export function random() {
  state = (state + 0x6d2b79f5) | 0;
  let t = Math.imul(state ^ (state >>> 15), state | 1);
  t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
  return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
}

export const int = (low, high) => low + Math.floor(random() * (high - low + 1));
export const chance = (p) => random() < p;
export const pick = (list) => list[int(0, list.length - 1)];
export const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
export const range = (low, high) => times(high - low + 1, (i) => low + i);
export const unique = (list) => [...new Set(list)];
/** The distinct results of n draws. */
export const draw = (n, make) => unique(times(n, make));
export const cross = (as, bs, make) => as.flatMap((a) => bs.map((b) => make(a, b)));
export const pairs = (list, make) => list.flatMap((a) => list.filter((b) => b !== a).map((b) => make(a, b)));
export const words = (text) => text.split(' ');
export const pad = (n, width = 2) => String(n).padStart(width, '0');
export const enc = encodeURIComponent;

export function shuffle(list) {
  const out = [...list];
  for (let i = out.length - 1; i > 0; i--) {
    const j = int(0, i);
    [out[i], out[j]] = [out[j], out[i]];
  }
  return out;
}

/** Between low and high items, in any order. */
export const some = (list, low, high = low) => shuffle(list).slice(0, int(low, high));
/** Between low and high items, in the list's order. */
export const ordered = (list, low, high) => some(list, low, high).sort((a, b) => list.indexOf(a) - list.indexOf(b));
/** From { key: values }, `key=value` for two or more of the keys. */
export const facets = (options, choose = some, sign = '=') =>
  choose(Object.keys(options), 2, Object.keys(options).length).map((key) => key + sign + pick(options[key]));

export const token = (n, letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789') =>
  times(n, () => pick(letters)).join('');
export const hex = (n) => token(n, '0123456789abcdef');
export const uuid = () => [8, 4, 4, 4, 12].map(hex).join('-');
/** The ISO date so many days after the log's. */
export const day = (offset) => new Date(Date.UTC(2026, 11, 1 + offset)).toISOString().slice(0, 10);
export const coin = () => times(int(2, 4), () => pick('bdfgklmnprstvz') + pick('aeiou')).join('');
export const coins = (n) => draw(n * 2, coin).slice(0, n);
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

export const NOUNS = words(
  'river garden winter market bridge copper lantern harbour meadow engine paper stone window forest kettle ladder ' +
    'signal orchard canvas timber valley compass basket island mirror thread anchor barrel candle desert feather ' +
    'glacier hammer jacket kitchen letter marble needle ocean pepper quarry ribbon saddle tunnel velvet wagon',
);
export const COLOURS = words('red blue green black white grey yellow brown pink navy');
export const SIZES = words('xs s m l xl xxl');
export const LANGUAGES = words('en de fr es it nl pl pt sv ja ko cs');
export const slug = () => some(NOUNS, 2, 4).join('-');
export const slugs = (n) => draw(n * 2, slug).slice(0, n);
export const under = (prefix, n, suffix = '') => slugs(n).map((s) => prefix + s + suffix);

export const bare = (path) => path.split('?')[0];
/** Sizes: a page of its own, a copy of the page that `original` names, a filtered list, an empty template. */
export const ownSize = (path) => 9000 + (hash(path) % 70000);
export const copyOf = (original) => (path) => ownSize(original(path)) + int(0, 40);
export const listSize = (path) => 24000 + 1400 * Math.max(0, (hash(path) % 36) - 12) + 12 * path.length;
export const emptySize = () => 14200 + int(0, 30);

const CRAWLERS = words('GPTBot GPTBot GPTBot ClaudeBot ClaudeBot Amazonbot Googlebot bingbot OAI-SearchBot');
const ASSETS = ['/assets/site.css', '/assets/site.js', '/assets/logo.svg', '/favicon.ico'];
const REFERRERS = ['https://www.google.com/', 'https://www.google.com/', 'https://chatgpt.com/'];

export const visit = (path, referrer = pick(REFERRERS)) => ({
  path,
  agent: 'browser',
  referrer,
  bytes: ownSize(path),
  address: `203.0.113.${int(1, 254)}`,
});

/**
 * Makes a case. `traffic` is one of:
 *   constant, random  GPTBot alone, with sizes that tell nothing
 *   sized             GPTBot alone, with sizes that follow the content
 *   rich              several crawlers, true sizes, visitors, static files, 404s and redirects
 * `describe` returns:
 *   pages      real pages, all requested
 *   unseen     real pages that are not in the log
 *   trap       the variants to close
 *   either     requested paths that may be closed or left open
 *   listed     true for a sitemap of all `pages`, or the paths that it lists
 *   trapSize, pageSize, trapStatus   functions of the path
 *   extra      further requests, as they are
 */
export function scenario(name, traffic, describe) {
  function build() {
    state = hash(name);
    const { pages = [], unseen = [], trap = [], either = [], extra = [], listed, ...rest } = describe();
    const { trapSize = listSize, pageSize = ownSize, trapStatus = () => 200 } = rest;
    const rich = traffic === 'rich';
    const ordinary = ['/', '/about', '/contact', '/privacy', ...under('/journal/', 30)];
    const real = unique([...ordinary, ...pages]);

    const crawl = (path, size, status = 200) => {
      const bytes = traffic === 'constant' ? 20000 : traffic === 'random' ? int(5000, 90000) : size(path);
      const agent = rich ? pick(CRAWLERS) : 'GPTBot';
      const address = `192.0.2.${10 * CRAWLERS.indexOf(agent) + int(1, 9)}`;
      return { path, agent, status, bytes: status >= 300 && status < 400 ? 0 : bytes, address };
    };
    const requests = [
      ...ordinary.map((path) => crawl(path, ownSize)),
      ...pages.map((path) => crawl(path, pageSize)),
      ...[...trap, ...either].map((path) => crawl(path, trapSize, trapStatus(path))),
      ...extra,
    ];
    if (rich) {
      const sizeOf = (path) => (ordinary.includes(path) ? ownSize : pageSize)(path);
      requests.push(...times(Math.ceil(real.length / 4), () => crawl(pick(real), sizeOf)));
      for (const path of times(40, () => pick(real))) {
        const first = { ...visit(path), bytes: sizeOf(path) };
        const referrer = `https://www.example.com${path}`;
        requests.push(first, ...ASSETS.map((asset) => ({ ...first, path: asset, referrer, bytes: ownSize(asset) })));
      }
      requests.push(...under('/old/', 15, '.html').map((path) => crawl(path, () => 1200, 404)));
      requests.push(...some(ordinary.slice(1), 10).map((path) => crawl(`${path}/`, ownSize, 301)));
      requests.push(...[...ASSETS, '/robots.txt'].map((path) => crawl(path, ownSize)));
    }
    return {
      requests: shuffle(requests),
      urls: listed ? unique([...ordinary, ...(listed === true ? pages : listed)]) : undefined,
      close: unique(trap),
      keep: unique([...real, ...unseen, '/journal/a-new-post', ...(rich ? ASSETS : [])]),
    };
  }
  return { name, build };
}
