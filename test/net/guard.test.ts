import { expect, test } from 'vitest';
import { scopeOf } from '../../src/net/guard.ts';
import { audit, fetchRobots } from '../../src/node.ts';
import { PAGE, redirect, resolverFor, startSite } from '../support/site.ts';

// Every server here is the test's own. 127.0.0.1 plays the public address, and 127.0.0.2 the private one.
const PUBLIC = { treatAsPublic: ['127.0.0.1'] };
const privateSite = () => startSite({ '*': 'User-agent: *\nDisallow: /secret\n' }, { address: '127.0.0.2' });

test.each([
  ['private', '127.0.0.1 10.0.0.1 172.16.0.1 192.168.0.1 100.64.0.1 0.0.0.0 224.0.0.1 ::1 :: fd00::1 ::7f00:1'],
  ['private', '::ffff:127.0.0.1 64:ff9b::7f00:1 2002:7f00:1::'],
  ['link-local', '169.254.0.1 fe80::1'],
  ['public', '11.0.0.1 ::ffff:11.0.0.1 2a00::1'],
])('%s, by its digits alone: %s', (scope, addresses) => {
  for (const address of addresses.split(' ')) expect(scopeOf(address), address).toBe(scope);
});

test.each([
  ['127.0.0.2', 'sitemap-not-public'],
  ['2130706434', 'sitemap-not-public'],
  ['0x7f.0.0.2', 'sitemap-not-public'],
  ['[::ffff:127.0.0.2]', 'sitemap-unreachable'],
  ['inside.shop.test', 'sitemap-unreachable'],
])('nothing on a public site leads to %s', async (host, sitemapCode) => {
  const inside = await privateSite();
  const target = `http://${host}:${inside.port}`;
  const { port } = await startSite({
    '/robots.txt': `Sitemap: ${target}/sitemap.xml\n`,
    '/': `${PAGE}<a href="${target}/">x</a><script src="${target}/a.js"></script>`,
    '/moved': redirect(target),
  });
  const resolver = resolverFor({ 'shop.test': '127.0.0.1', 'inside.shop.test': '127.0.0.2' });
  const { findings } = await audit(`http://shop.test:${port}`, { ...PUBLIC, resolver, paths: ['/', '/moved'] });
  const stopped = findings.filter(
    ({ code, args }) => args.outcome?.failure === 'private-address' || code === 'sitemap-not-public',
  );
  expect(stopped.map(({ code }) => code).sort()).toEqual(['page-unreachable', sitemapCode]);
  expect(inside.requests).toEqual([]);
});

test('a private site may lead to a private one, but not by way of a public one', async () => {
  const inside = await privateSite();
  const outside = await startSite({ '/robots.txt': redirect(`${inside.origin}/robots.txt`) });
  const typed = await startSite({ '/robots.txt': redirect(`${outside.origin}/robots.txt`) }, { address: '127.0.0.2' });
  expect(await fetchRobots(typed.origin, PUBLIC)).toMatchObject({ state: 'unreachable', failure: 'private-address' });
  expect(inside.requests).toEqual([]);
  expect((await fetchRobots(typed.origin)).state).toBe('ok');
});

test('a name that turns private, or is both, is reached only at its public address', async () => {
  const outside = await startSite({ '*': { headers: { connection: 'close' }, body: '' } });
  const inside = await startSite({}, { address: '127.0.0.2', port: outside.port });
  let asked = 0;
  const resolver = async () => (asked++ === 0 ? ['127.0.0.2', '127.0.0.1'] : ['127.0.0.2']);
  expect((await audit(`http://a.shop.test:${outside.port}`, { ...PUBLIC, resolver })).robots.state).toBe('ok');
  expect(inside.requests).toEqual([]);
});

test('allowPrivate: false refuses even a typed address', async () => {
  const inside = await privateSite();
  const options = { allowPrivate: false, resolver: resolverFor({ 'shop.test': '127.0.0.2' }) };
  for (const address of [inside.origin, `http://shop.test:${inside.port}`])
    await expect(audit(address, options)).rejects.toMatchObject({ code: 'private-site' });
  expect(inside.requests).toEqual([]);
});

test('credentials go to their origin only, and into no report', async () => {
  const other = await startSite({ '*': PAGE });
  const own = await startSite({ '/robots.txt': `Sitemap: ${other.origin}/map.xml\n`, '/': redirect(other.origin) });
  const report = await audit(own.origin.replace('//', '//ann:s%40cret@'), { headers: { 'X-Key': 'k3y' } });
  const basic = `Basic ${btoa('ann:s@cret')}`;
  expect(own.requests.every(({ headers }) => headers.authorization === basic && headers['x-key'] === 'k3y')).toBe(true);
  expect(other.requests.length).toBeGreaterThan(0);
  expect(JSON.stringify([report, other.requests])).not.toMatch(/cret|k3y|Basic/);
  await expect(audit(own.origin.replace('http://', 'ftp://ann:s3cret@'))).rejects.toThrow(/^"ftp:\/\/127\S+" is not/);
});
