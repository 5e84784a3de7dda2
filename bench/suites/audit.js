import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { crc32 } from 'node:zlib';
import { SITES_AT_ONCE } from '../../dist/audit/many.js';
import { REQUESTS_PER_HOST } from '../../dist/net/pace.js';
import { audit } from '../../dist/node.js';
import { milliseconds, report } from '../support/measure.js';

const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const TELL_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error("rss",process.resourceUsage().maxRSS))';
const PAGE = Buffer.from(
  `<!doctype html><title>Shop</title>${'<p>Some <a href="/x">text</a> about things.</p>'.repeat(400)}`,
);

/** Loopback sites that answer after `delay` ms. Files lose their Sitemap and License lines, which lead off the machine. */
async function withSites({ count, files, delay, sitemapUrls = 0 }, job) {
  const traffic = { requests: 0 };
  const servers = Array.from({ length: count }, (_, index) => {
    const { text: file, write } = files[index % files.length];
    const robots = file?.replace(/site-?map|licen[sc]e/gi, '# gone');
    return createServer(({ url, headers }, response) => {
      traffic.requests++;
      const entry = (_, page) => `<url><loc>http://${headers.host}/products/item-${page}</loc></url>`;
      const [type, body] =
        url === '/robots.txt'
          ? ['text/plain', robots ?? write(traffic.requests, headers['user-agent'])]
          : url === '/sitemap.xml'
            ? ['application/xml', `<urlset>${Array.from({ length: sitemapUrls }, entry).join('')}</urlset>`]
            : ['text/html', PAGE];
      const answer = () => response.writeHead(200, { 'content-type': type }).end(body);
      if (delay === 0) answer();
      else setTimeout(answer, delay);
    }).listen(0, '127.0.0.1');
  });
  await Promise.all(servers.map((server) => once(server, 'listening')));
  try {
    const origins = servers.map((server) => `http://127.0.0.1:${server.address().port}`);
    return { ...(await job(origins)), ...traffic };
  } finally {
    for (const server of servers) server.close();
  }
}

const command =
  (...args) =>
  async (origins) => {
    const start = performance.now();
    const child = spawn(process.execPath, ['--import', TELL_MEMORY, CLI, 'audit', '--sites', '-', ...args]);
    child.stdin.end(origins.join('\n'));
    child.stdout.resume();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    if (status > 1) throw new Error(stderr.slice(-1000));
    return { time: performance.now() - start, megabytes: Number(/rss (\d+)/.exec(stderr)[1]) / 1024 };
  };

function largeFile(seed) {
  const rules = Array.from(
    { length: 20_000 },
    (_, index) => `Disallow: /s${crc32(`${seed} ${index}`).toString(36)}/*.php\n`,
  );
  return `User-agent: *\n${rules.join('')}`.slice(0, 469_000).replace(/[^\n]*$/, '');
}

function reportMemory(label, { time, megabytes }) {
  report(label, `${milliseconds(time)}, ${Math.round(megabytes)} MB`, { text: '300 MB', met: megabytes < 300 });
}

export async function run({ corpus }) {
  const spread = (count) => Array.from({ length: count }, (_, at) => corpus[Math.floor((at * corpus.length) / count)]);
  const one = { count: 1, files: [{ text: 'User-agent: *\nDisallow: /products/item-7\n' }], delay: 0 };

  const library = await withSites(one, async ([origin]) => {
    await audit(origin);
    const start = performance.now();
    await audit(origin);
    return { time: performance.now() - start };
  });
  report('1 site, library', milliseconds(library.time));
  reportMemory('1 site, command', await withSites(one, command()));
  const withPatch = command('--preset', 'no-ai-training');
  reportMemory(
    '1 site, a sitemap of 50,000 URLs, a preset',
    await withSites({ ...one, sitemapUrls: 50_000 }, withPatch),
  );

  const json = command('--format', 'json');
  for (const [label, seedOf] of [
    ['with each request', (request) => request],
    ['with the crawler', (_, userAgent) => crc32(userAgent)],
  ]) {
    const files = [{ write: (...request) => largeFile(seedOf(...request)) }];
    reportMemory(`1 site, 469 KB of rules that vary ${label}`, await withSites({ ...one, files }, json));
  }
  for (const [label, sitemapUrls] of [
    ['300 sites that answer in 50 ms', 0],
    ['300 such sites, with 8 pages from a sitemap', 200],
  ]) {
    const { time, requests } = await withSites({ count: 300, files: spread(300), delay: 50, sitemapUrls }, json);
    const floor = (requests * 50) / (SITES_AT_ONCE * REQUESTS_PER_HOST);
    const figure = `${milliseconds(time)} for ${requests} requests: ${(time / floor).toFixed(2)}x the floor`;
    report(label, figure, { text: '1.5x', met: time <= 1.5 * floor });
  }
  reportMemory(
    '3,000 sites that answer at once',
    await withSites({ count: 3000, files: spread(3000), delay: 0 }, json),
  );
}
