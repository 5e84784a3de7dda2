import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import next from 'next';

test('the built site serves robots.txt and enforces it', async (context) => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  const app = next({ dev: false, hostname: '127.0.0.1', port });
  await app.prepare();
  server.on('request', app.getRequestHandler());
  context.after(() => {
    server.close().closeAllConnections();
    return app.close();
  });
  const get = (path, agent) => fetch(`http://127.0.0.1:${port}${path}`, { headers: { 'user-agent': agent } });

  assert.match(await (await get('/robots.txt', 'GPTBot/1.4')).text(), /^User-agent: GPTBot$/m);
  for (const [path, agent, status] of [
    ['/', 'GPTBot/1.4', 403],
    ['/', 'OAI-SearchBot/1.4', 200],
    ['/account/orders', 'OAI-SearchBot/1.4', 403],
    ['/%61ccount/orders', 'OAI-SearchBot/1.4', 403],
    ['//account/orders', 'OAI-SearchBot/1.4', 403],
    ['/account/orders', 'Googlebot/2.1', 200],
    ['/account/orders', 'Mozilla/5.0 (X11; Linux x86_64; rv:146.0) Gecko/20100101 Firefox/146.0', 200],
  ]) {
    assert.equal((await get(path, agent)).status, status, `${path} for ${agent}`);
  }
});
