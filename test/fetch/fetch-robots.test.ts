import { Readable } from 'node:stream';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import * as portable from '../../src/fetch.ts';
import { fetchRobots, RobotsCache } from '../../src/node.ts';
import { redirect, resolverFor, startSite } from '../support/site.ts';

const RULES = 'User-agent: MyBot\nDisallow: /private\n';
const HOUR = 3_600_000;
const packed = (encoding, body) => ({ headers: { 'content-encoding': encoding }, body });

describe.each([
  ['robotsproof/node', fetchRobots],
  ['robotsproof/fetch', portable.fetchRobots],
])('%s', (_, fetchRobots) => {
  test.each([
    ['a file', RULES, 'ok', [true, false]],
    ['gzip', packed('gzip', gzipSync(RULES)), 'ok', [true, false]],
    ['brotli', packed('br', brotliCompressSync(RULES)), 'ok', [true, false]],
    ['broken gzip', packed('gzip', RULES), 'unreachable', [false, false]],
    ['204', { status: 204 }, 'ok', [true, true]],
    ['403', { status: 403, body: RULES }, 'missing', [true, true]],
    ['429', { status: 429 }, 'unreachable', [false, false]],
    ['500', { status: 500 }, 'unreachable', [false, false]],
    ['HTML', `<html>\n${RULES}`, 'not-robots', [true, false]],
    ['a redirect that is no web address', redirect('about:blank'), 'missing', [true, true]],
  ])('%s', async (_, answer, state, allowed) => {
    const { origin, requests } = await startSite({ '/robots.txt': answer });
    const fetched = await fetchRobots(`${origin}/some/page`, { userAgent: 'MyBot/1.0' });
    expect(fetched.state).toBe(state);
    expect(['/', '/private'].map((path) => fetched.robots.isAllowed(path, 'MyBot'))).toEqual(allowed);
    expect(requests.map(({ agent }) => agent)).toEqual(['MyBot/1.0']);
  });

  test.each([
    [5, 'ok'],
    [6, 'missing'],
  ])('%i redirects', async (hops, state) => {
    let left = hops;
    const { origin } = await startSite({ '*': () => (left-- > 0 ? redirect(`/${left}`) : RULES) });
    expect((await fetchRobots(origin)).state).toBe(state);
  });

  test('an endless file is read no further than crawlers read it', async () => {
    const { origin } = await startSite({
      '*': ({ response }) => {
        const more = () => response.write('Disallow: /private\n'.repeat(5000), (error) => error ?? more());
        response.write('User-agent: *\n', more);
      },
    });
    const { state, robots } = await fetchRobots(origin);
    expect([state, robots.isAllowed('/private', 'MyBot')]).toEqual(['ok', false]);
  });

  test('a login goes to its own origin only', async () => {
    const other = await startSite({ '*': RULES });
    const own = await startSite({ '*': redirect(other.origin) });
    await fetchRobots(own.origin.replace('//', '//me:p%C3%A5ss@'));
    const sent = [own, other].map(({ requests }) => requests[0].headers.authorization);
    expect(sent).toEqual([`Basic ${Buffer.from('me:påss').toString('base64')}`, undefined]);
  });

  test("a fetch of one's own makes the requests, and cannot pass for guarded", async () => {
    const fetch = vi.fn(async () => new Response(RULES));
    const { robots } = await fetchRobots('https://shop.example/page', { fetch });
    expect([robots.isAllowed('/private', 'MyBot'), fetch.mock.calls[0][0]]).toEqual([
      false,
      'https://shop.example/robots.txt',
    ]);
    await expect(fetchRobots('https://shop.example', { fetch, allowPrivate: false })).rejects.toThrow('allowPrivate');
  });

  test("a fetch may give one of Node's streams, as node-fetch does", async () => {
    const fetch = async () => ({ status: 200, headers: new Map(), body: Readable.from([Buffer.from(RULES)]) });
    const { state, robots } = await fetchRobots('https://shop.example', { fetch });
    expect([state, robots.isAllowed('/private', 'MyBot')]).toEqual(['ok', false]);
  });

  test('an abort rejects', async () => {
    const stop = new AbortController();
    const { origin } = await startSite({ '*': () => stop.abort(new Error('Enough')) });
    await expect(fetchRobots(origin, { signal: stop.signal })).rejects.toThrow('Enough');
  });
});

test('no answer closes the site to all, with no line to cite', async () => {
  const { origin, port } = await startSite({ '*': () => undefined });
  const failures = [
    await fetchRobots(origin, { timeout: 100 }),
    await fetchRobots(`https://127.0.0.1:${port}`),
    await fetchRobots(`http://nowhere.test:${port}`, { resolver: resolverFor({}) }),
  ];
  expect(failures.map(({ failure }) => failure)).toEqual(['timeout', 'tls', 'no-such-host']);
  expect(failures[0].robots.explain('/', 'AdsBot-Google')).toMatchObject({
    allowed: false,
    reason: 'unreachable',
    rule: null,
  });
});

describe('RobotsCache', () => {
  afterEach(() => vi.useRealTimers());

  test('asks once for concurrent callers, again after a day, and keeps the last good copy', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const later = (hours) => vi.setSystemTime(Date.now() + hours * HOUR);
    const year = { 'cache-control': 'max-age=31536000' };
    const { origin, requests, routes } = await startSite({ '/robots.txt': { headers: year, body: RULES } });
    const cache = new RobotsCache({ userAgent: 'MyBot/1.0' });
    const ask = () => Promise.all(['/', '/private'].map((path) => cache.isAllowed(origin + path)));
    expect(await ask()).toEqual([true, false]);
    later(23);
    await ask();
    expect(requests).toHaveLength(1);

    routes['/robots.txt'] = { status: 500 };
    later(2);
    expect([await ask(), await ask(), requests.length]).toEqual([[true, false], [true, false], 2]);
    later(30 * 24);
    expect(await ask()).toEqual([false, false]);
    routes['/robots.txt'] = { status: 404 };
    later(1);
    expect(await ask()).toEqual([true, true]);
  });

  test('answers more callers at once than it can keep', async () => {
    const cache = new RobotsCache({
      userAgent: 'MyBot',
      maxOrigins: 1,
      maxBytes: 5,
      fetch: async () => new Response(RULES),
    });
    const verdicts = ['a', 'b', 'c'].map((name) => cache.isAllowed(`https://${name}.example/private`));
    expect(await Promise.all(verdicts)).toEqual([false, false, false]);
  });

  test.each([{ maxOrigins: 2 }, { maxBytes: 2 * RULES.length + 10 }])('is bounded by %j', async (bound) => {
    const cache = new RobotsCache({ userAgent: 'MyBot', ...bound });
    for (let count = 0; count < 4; count++) await cache.get((await startSite({ '/robots.txt': RULES })).origin);
    expect(cache.size).toBe(2);
  });
});

test('proxy variables count only when asked for, and never for a private site', async () => {
  const [proxy, direct] = [await startSite({ '*': RULES }), await startSite({ '*': '' })];
  for (const name of ['http_proxy', 'HTTP_PROXY']) vi.stubEnv(name, proxy.origin);
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
  onTestFinished(() => void vi.unstubAllEnvs());
  await fetchRobots(direct.origin, { treatAsPublic: ['127.0.0.1'] });
  await fetchRobots(direct.origin, { useProxyVariables: true });
  expect([proxy.requests.length, direct.requests.length]).toEqual([0, 2]);
  const outside = `http://shop.test:${direct.port}`;
  expect((await fetchRobots(outside, { useProxyVariables: true, resolver: resolverFor({}) })).state).toBe('ok');
  expect(proxy.requests.map(({ path }) => path)).toEqual([`${outside}/robots.txt`]);
});
