import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { CLI } from './processes.js';

const TELL_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error("rss",process.resourceUsage().maxRSS))';
const PAGE = Buffer.from(
  `<!doctype html><title>Shop</title>${'<p>Some <a href="/x">text</a> about things.</p>'.repeat(400)}`,
);

/** Loopback sites that answer after `delay` ms. Files lose their Sitemap and License lines, which lead off the machine. */
export async function withSites({ count, files, delay, sitemapUrls = 0 }, job) {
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

/** Gives a job for `withSites`: the command, with the sites on its standard input. */
export const timedCommand =
  (...args) =>
  async (origins) => {
    const start = performance.now();
    const child = spawn(process.execPath, ['--import', TELL_MEMORY, CLI, ...args, '--sites', '-']);
    child.stdin.end(origins.join('\n'));
    child.stdout.resume();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    if (status > 1) throw new Error(stderr.slice(-1000));
    return { time: performance.now() - start, megabytes: Number(/rss (\d+)/.exec(stderr)[1]) / 1024 };
  };
