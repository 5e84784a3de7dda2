import { once } from 'node:events';
import { createServer } from 'node:http';
import { audit } from '../../dist/node.js';
import { auditCsv, auditHtml, auditJson, auditMarkdown, auditText } from '../../dist/report.js';
import { startServer } from '../../dist/server/server.js';
import { generatedFile, urlsFor } from '../support/corpus.js';
import { median, milliseconds, report } from '../support/measure.js';

const PAGE = `<!doctype html><title>A shop</title><p>${'We sell good things. '.repeat(1000)}`;

async function startSite(ruleCount, urlCount) {
  const files = {};
  const site = createServer(({ url }, response) =>
    response.writeHead(200, { 'content-type': url in files ? 'text/plain' : 'text/html' }).end(files[url] ?? PAGE),
  );
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${site.address().port}`;
  const rules = generatedFile(ruleCount);
  files['/robots.txt'] = rules.replaceAll('https://example.com', origin);
  files['/sitemap.xml'] = urlsFor(rules, urlCount).join('\n').replaceAll('https://example.com', origin);
  return { origin, close: () => site.close() };
}

async function typical(rounds, job) {
  const times = [];
  for (let round = 0; round <= rounds; round++) {
    const start = performance.now();
    await job();
    times.push(performance.now() - start);
  }
  return milliseconds(median(times.slice(1)));
}

async function expectStatus(status, url, body) {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(url, body === undefined ? {} : post);
  const text = await response.text();
  if (response.status !== status) throw new Error(`${url} answered ${response.status}: ${text}`);
  return text;
}

async function renderPortfolio(siteCount) {
  const site = await startSite(100, 5000);
  const one = await audit(site.origin);
  site.close();
  const formats = { text: auditText, Markdown: auditMarkdown, HTML: auditHtml, CSV: auditCsv, JSON: auditJson };
  for (const [name, create] of Object.entries(formats)) {
    const start = performance.now();
    const format = create({ manySites: true });
    let size = 0;
    for (let index = 0; index < siteCount; index++)
      size += format.site({ ...one, site: `https://s${index}.example` }).length;
    for (const piece of format.end()) size += piece.length;
    const time = milliseconds(performance.now() - start);
    report(`the report on ${siteCount} sites as ${name}`, `${time}, ${(size / 1e6).toFixed(1)} MB`);
  }
}

export async function run() {
  await renderPortfolio(1000);
  const server = await startServer({ host: '127.0.0.1', port: 0 });
  const [, script] = /src="\.([^"]+)"/.exec(await expectStatus(200, server.url));
  report('the page', await typical(50, () => expectStatus(200, server.url)));
  report(
    "the first view's script, gzipped on the way",
    await typical(50, () => expectStatus(200, server.url + script)),
  );

  for (const [ruleCount, urlCount] of [
    [100, 5000],
    [1000, 50_000],
  ]) {
    const site = await startSite(ruleCount, urlCount);
    const presets = ['no-ai-training'];
    const direct = await typical(5, () => audit(site.origin, { presets }));
    const served = await typical(5, () => expectStatus(200, `${server.url}/api/audit`, { site: site.origin, presets }));
    report(`audit, ${ruleCount} rules and ${urlCount} sitemap URLs`, `${served} (the library alone: ${direct})`);
    site.close();
  }
  await server.close();

  const full = await startServer({ host: '127.0.0.1', port: 0, trustProxy: true, limits: { requestsPerMinute: 0 } });
  report('refusing a client over its limit', await typical(50, () => expectStatus(429, `${full.url}/api/audit`, {})));
  await full.close();
}
