import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { SITES_AT_ONCE } from '../../dist/audit/many.js';
import { REQUESTS_PER_HOST } from '../../dist/net/pace.js';
import { audit } from '../../dist/node.js';
import { milliseconds, report } from '../support/measure.js';

const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const TELL_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error("rss",process.resourceUsage().maxRSS))';
const PAGE = Buffer.from(
  `<!doctype html><title>Shop</title>${'<p>Some <a href="/x">text</a> about things.</p>'.repeat(400)}`,
);

/** Loopback sites that answer after `delay` ms. Files lose their Sitemap lines, which lead off the machine. */
async function withSites({ count, files, delay, sitemapUrls = 0 }, job) {
  const traffic = { requests: 0 };
  const servers = Array.from({ length: count }, (_, index) => {
    const robots = files[index % files.length].text.replace(/site-?map/gi, '# map');
    return createServer(({ url, headers }, response) => {
      traffic.requests++;
      const entry = (_, page) => `<url><loc>http://${headers.host}/products/item-${page}</loc></url>`;
      const [type, body] =
        url === '/robots.txt'
          ? ['text/plain', robots]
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
  const { time, requests } = await withSites({ count: 300, files: spread(300), delay: 50 }, json);
  const floor = (requests * 50) / (SITES_AT_ONCE * REQUESTS_PER_HOST);
  const figure = `${milliseconds(time)} for ${requests} requests: ${(time / floor).toFixed(2)}x the floor`;
  report('300 sites that answer in 50 ms', figure, { text: '1.5x', met: time <= 1.5 * floor });
  reportMemory(
    '3,000 sites that answer at once',
    await withSites({ count: 3000, files: spread(3000), delay: 0 }, json),
  );
}
