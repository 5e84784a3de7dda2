import { closeSync, openSync, writeSync } from 'node:fs';
import { crawlers } from '../../dist/index.js';
import { seededRandom } from './corpus.js';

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

const browser = (build) =>
  `Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${120 + (build % 35)}.0.${build}.0 Safari/537.36`;

const LINES = {
  combined: ({ address, time, path, status, bytes, agent }) => {
    const [, day, month, year, clock] = new Date(time).toUTCString().split(' ');
    return `${address} - - [${day}/${month}/${year}:${clock} +0000] "GET ${path} HTTP/1.1" ${status} ${bytes} "https://example.com/" "${agent}"\n`;
  },
  caddy: ({ address, time, path, status, bytes, agent }) => {
    const headers = { 'User-Agent': [agent], Accept: ['*/*'], 'Accept-Encoding': ['gzip, br'] };
    const request = { remote_ip: address, proto: 'HTTP/2.0', method: 'GET', host: 'example.com', uri: path, headers };
    const entry = {
      level: 'info',
      ts: time / 1000,
      msg: 'handled request',
      request,
      duration: 0.0021,
      size: bytes,
      status,
    };
    return `${JSON.stringify({ ...entry, resp_headers: { Server: ['Caddy'], 'Content-Type': ['text/html'] } })}\n`;
  },
};

/** A month of a busy shop, a batch of lines at a time. `distinct` makes every path different. */
export function* accessLog(lineCount, { format = 'combined', crawlerShare = 0.4, distinct = false } = {}) {
  const random = seededRandom(lineCount);
  // Skewed toward zero, as the popularity of pages and of clients is.
  const skewed = (most) => Math.floor(random() ** 3 * most);
  let batch = '';
  for (let index = 0; index < lineCount; index++) {
    const kind = random();
    const bots = kind < crawlerShare ? CRAWLERS : kind < crawlerShare + 0.03 ? OTHER_BOTS : null;
    const page = `${SECTIONS[skewed(SECTIONS.length)]}item-${distinct ? index : skewed(50_000)}`;
    const client = skewed(60_000);
    batch += LINES[format]({
      address: `198.18.${client >> 8}.${client & 255}`,
      time: START + (index / lineCount) * SPAN,
      path: !distinct && random() < 0.005 ? '/robots.txt' : page,
      status: STATUSES[Math.floor(random() * STATUSES.length)],
      bytes: Math.floor(random() * 60_000),
      agent: bots === null ? browser(skewed(3000)) : bots[skewed(bots.length)],
    });
    if (index % 2000 === 1999) {
      yield batch;
      batch = '';
    }
  }
  yield batch;
}

export function writeAccessLog(path, lineCount, options) {
  const file = openSync(path, 'w');
  for (const batch of accessLog(lineCount, options)) writeSync(file, batch);
  closeSync(file);
}
