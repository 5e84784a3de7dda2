import { closeSync, openSync, writeSync } from 'node:fs';
import { crawlers } from '../../dist/index.js';
import { seededRandom } from './corpus.js';
import { written } from './log-writers.js';

const SECTIONS = ['/products/', '/blog/', '/search?q=', '/cart/', '/assets/', '/category/shoes/page/', '/account/'];
const STATUSES = [200, 200, 200, 200, 200, 200, 200, 200, 304, 301, 404, 403, 429, 500];
const OTHER_BOTS = [
  'curl/8.5.0',
  'python-requests/2.32.3',
  'Mozilla/5.0 (compatible; NewBot/0.9; +https://example.org/bot)',
];
const CRAWLERS = crawlers.flatMap(({ userAgent }) => userAgent ?? []);
const START = Date.UTC(2026, 10, 1);
const SPAN = 30 * 86_400_000;

const REFERRERS = ['https://example.com/', 'https://example.com/blog/', 'https://www.google.com/', ''];
const WEBKIT = 'AppleWebKit/537.36 (KHTML, like Gecko)';
const BROWSERS = [
  (build) =>
    `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${WEBKIT} Chrome/${120 + (build % 35)}.0.${build}.0 Safari/537.36`,
  (build) => `Mozilla/5.0 (Linux; Android 14; moto g${build}) ${WEBKIT} Chrome/141.0.0.0 Mobile Safari/537.36`,
  (build) => `Mozilla/5.0 (X11; Linux x86_64; rv:${build}.0) Gecko/20100101 Firefox/${build}.0`,
];

/** A month of a busy shop, with thousands of different headers. `distinct` makes every path different. */
function* requests(count, { crawlerShare = 0.4, distinct = false }) {
  const random = seededRandom(count);
  // Skewed toward zero, as the popularity of pages and of clients is.
  const skewed = (most) => Math.floor(random() ** 3 * most);
  for (let index = 0; index < count; index++) {
    const kind = random();
    const bots = kind < crawlerShare ? CRAWLERS : kind < crawlerShare + 0.03 ? OTHER_BOTS : null;
    const page = `${SECTIONS[skewed(SECTIONS.length)]}item-${distinct ? index : skewed(50_000)}`;
    const client = skewed(60_000);
    const referrer = random() < 0.01 ? 'https://chatgpt.com/' : REFERRERS[skewed(REFERRERS.length)];
    yield {
      id: `r${index}`,
      address: `198.18.${client >> 8}.${client & 255}`,
      host: 'example.com',
      time: START + Math.floor(((index / count) * SPAN) / 1000) * 1000,
      path: !distinct && random() < 0.005 ? '/robots.txt' : page,
      status: STATUSES[Math.floor(random() * STATUSES.length)],
      bytes: Math.floor(random() * 60_000),
      referrer: bots === null ? referrer : '',
      agent: bots === null ? BROWSERS[skewed(BROWSERS.length)](skewed(3000)) : bots[skewed(bots.length)],
    };
  }
}

const FILTERS = { colour: 30, brand: 200, size: 12, sort: 5, price: 20, stock: 2 };

/** As real logs are: most lines are the images and scripts of visitors' pages, and five crawlers are caught in filters. */
function* shopRequests(count) {
  const random = seededRandom(count);
  const skewed = (most) => Math.floor(random() ** 3 * most);
  const product = (id) => `/product/${id}/${encodeURIComponent(`товар-номер-${id % 300}`)}`;
  const agents = crawlers.filter(({ main, userAgent }) => main && userAgent).map(({ userAgent }) => userAgent);
  const filters = () =>
    Object.entries(FILTERS)
      .flatMap(([key, values]) =>
        random() < 0.6 ? { text: `${key}=${key[0]}${Math.floor(random() * values)}`, rank: random() } : [],
      )
      .sort((a, b) => a.rank - b.rank)
      .map(({ text }) => text);
  for (let index = 0; index < count; ) {
    const client = skewed(60_000);
    const request = (path, agent, referrer) => {
      const time = START + Math.floor(((index / count) * SPAN) / 1000) * 1000;
      const address = `198.18.${client >> 8}.${client & 255}`;
      return {
        id: `r${index++}`,
        address,
        host: 'example.com',
        time,
        path,
        status: 200,
        bytes: skewed(60_000),
        referrer,
        agent,
      };
    };
    const page = product(skewed(30_000));
    if (random() < 0.7) {
      yield request(random() < 0.6 ? `/shop/c${skewed(40)}?${filters().join('&')}` : page, agents[skewed(5)], '');
      continue;
    }
    const browser = BROWSERS[client % BROWSERS.length](client % 3000);
    yield request(page, browser, REFERRERS[Math.floor(random() * REFERRERS.length)]);
    for (let files = 3 + skewed(25); files > 0 && index < count; files--) {
      const file = random() < 0.7 ? `/image/${skewed(60_000)}/150x150.jpg` : `/static/m${skewed(30)}.js?v=12`;
      yield request(file, browser, `https://example.com${page}`);
    }
  }
}

export function writeShopLog(path, count) {
  write(path, written('combined', shopRequests(count)));
}

export function writeAccessLog(path, count, { format = 'combined', ...options } = {}) {
  write(path, written(format, requests(count, options)));
}

function write(path, pieces) {
  const file = openSync(path, 'w');
  let batch = '';
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < 2 ** 19) continue;
    writeSync(file, batch);
    batch = '';
  }
  writeSync(file, batch);
  closeSync(file);
}
