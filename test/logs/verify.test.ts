import { createSocket } from 'node:dgram';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/cli.ts';
import { startSite } from '../support/site.ts';
import { analyze, line } from './support.ts';

// No test here sets `verify`, which would ask the real vendors and the real DNS.

const RANGES =
  '{"creationTime":"2026-12-01","prefixes":[{"ipv4Prefix":"192.0.2.0/25"},{"ipv6Prefix":"2001:db8:1::/48"}]}';
const rangeFile = (content = RANGES) => join(scratchFolder({ ranges: content }), 'ranges');
const from = (token, address) => line(token, '/', 200, { address });
const outcomesOf = ({ crawlers }) => crawlers.map(({ identity, doubt }) => doubt ?? identity);

/** A record is a list of answers, or the code of a failure. */
function resolverOf(records) {
  const asked = [];
  const resolve = async (name) => {
    asked.push(name);
    const record = records[name] ?? records['*'] ?? 'ENOTFOUND';
    if (typeof record === 'string') throw Object.assign(new Error(record), { code: record });
    return record;
  };
  return { asked, resolvePtr: resolve, resolve4: resolve, resolve6: resolve };
}

test.each([
  ['192.0.2.127', 'verified'],
  ['192.0.2.5:4711', 'verified'],
  ['::ffff:192.0.2.5', 'verified'],
  ['2001:DB8:1::5', 'verified'],
  ['192.0.2.128', 'impostor'],
  ['2001:db8:2::5', 'impostor'],
  ['127.0.0.1', 'proxy'],
  ['::1', 'proxy'],
  ['::ffff:10.1.2.3', 'proxy'],
  ['172.68.1.1', 'proxy'],
  ['198.51.100.3', 'proxy'],
  ['203.0.113.0', 'no-address'],
  ['crawl.example', 'no-address'],
  ['-', 'no-address'],
])('by ranges, %s is %s', async (address, outcome) => {
  const options = { ranges: { GPTBot: rangeFile() }, proxies: ['198.51.100.0/24'] };
  expect(outcomesOf(await analyze([from('GPTBot', address)], options))).toEqual([outcome]);
});

test("an unknown proxy's address is no impostor's", async () => {
  const ranges = { OpenAI: rangeFile(), Google: rangeFile(), Anthropic: rangeFile() };
  expect(outcomesOf(await analyze([`${from('GPTBot', '203.0.113.9')} "192.0.2.5"`], { ranges }))).toEqual(['proxy']);
  expect(outcomesOf(await analyze([`${from('GPTBot', '203.0.113.9')} "203.0.113.9"`], { ranges }))).toEqual([
    'impostor',
  ]);
  const allFail = ['GPTBot', 'Googlebot', 'ClaudeBot'].map((token) => from(token, '203.0.113.9'));
  expect(outcomesOf(await analyze(allFail, { ranges }))).toEqual(Array(3).fill('likely-proxy'));
  expect(outcomesOf(await analyze([...allFail, from('GPTBot', '192.0.2.5')], { ranges }))).not.toContain(
    'likely-proxy',
  );
});

test("an impostor's requests are not charged to the real crawler", async () => {
  const lines = [line('GPTBot', '/robots.txt', 200, { address: '192.0.2.5' }), line('GPTBot'), line('GPTBot')];
  const report = await analyze(lines, { ranges: { GPTBot: rangeFile() } });
  expect(report.crawlers).toMatchObject([
    { identity: 'impostor', disallowed: { requests: 2 } },
    { identity: 'verified', disallowed: { requests: 0 } },
  ]);
  expect(report.days).toEqual([{ day: '2026-12-10', requests: { 'ai-training': 1 } }]);
});

test('ranges are fetched once and only when needed, and a failed fetch leaves the crawler unverified', async () => {
  const { origin, requests } = await startSite({ '/good': RANGES, '/page': '<html>Version "1.2.3.4"</html>' });
  const ranges = {
    OpenAI: `${origin}/good`,
    ClaudeBot: `${origin}/gone`,
    CCBot: `${origin}/page`,
    Apple: `${origin}/unused`,
  };
  const report = await analyze(
    ['CCBot', 'ClaudeBot', 'GPTBot', 'OAI-SearchBot'].map((token) => from(token, '192.0.2.5')),
    { ranges },
  );
  expect(outcomesOf(report)).toEqual(['lookup-failed', 'lookup-failed', 'verified', 'verified']);
  expect(report.verification.failedSources).toHaveLength(2);
  expect(requests.map(({ path }) => path).sort()).toEqual(['/gone', '/good', '/page']);
});

const PTR = '9.113.0.203.in-addr.arpa';
test.each([
  ['verified', { [PTR]: ['Crawl.Googlebot.com.'], 'Crawl.Googlebot.com.': ['203.0.113.9'] }],
  ['impostor', { [PTR]: ['crawl.googlebot.com'], 'crawl.googlebot.com': ['192.0.2.1'] }],
  ['impostor', { [PTR]: ['notgooglebot.com', 'googlebot.com.example'], '*': ['203.0.113.9'] }],
  ['impostor', {}],
  ['lookup-failed', { [PTR]: 'ETIMEOUT' }],
  ['lookup-failed', { [PTR]: ['crawl.googlebot.com'], '*': 'ESERVFAIL' }],
  ['proxy', { [PTR]: ['server-1.r.cloudfront.net'] }],
])('by reverse DNS: %s (%#)', async (outcome, records) => {
  const resolver = resolverOf(records);
  expect(outcomesOf(await analyze([line('Googlebot'), line('Googlebot')], { resolver }))).toEqual([outcome]);
  expect(resolver.asked.filter((name) => name === PTR)).toHaveLength(1);
});

test('reverse DNS of IPv6, and a crawler with nothing to check against', async () => {
  const name = `1.${'0.'.repeat(23)}8.b.d.0.1.0.0.2.ip6.arpa`;
  const resolver = resolverOf({ [name]: ['a.googlebot.com'], 'a.googlebot.com': ['2001:db8:0:0:0:0:0:1'] });
  const report = await analyze([from('Googlebot', '2001:db8::1'), line('Bytespider'), line('Mozilla/5.0')], {
    resolver,
  });
  expect(outcomesOf(report)).toEqual(['no-method', 'verified']);
  expect(resolver.asked).toEqual([name, 'a.googlebot.com']);
});

test('a resolver that is down is given up on', async () => {
  const resolver = resolverOf({ '*': 'ETIMEOUT' });
  const lines = Array.from({ length: 1000 }, (_, at) => from('Googlebot', `2001:db8::1:${at}`));
  expect(outcomesOf(await analyze(lines, { resolver }))).toEqual(['lookup-failed']);
  expect(resolver.asked.length).toBeLessThan(100);
});

test.each([
  ['a server failure', 2, 'lookup-failed'],
  ['no such name', 3, 'impostor'],
])("with Node's own resolver and a DNS server on loopback, %s", async (_, responseCode, outcome) => {
  const server = createSocket('udp4').on('message', (query, { port }) => {
    query.writeUInt16BE(0x8180 | responseCode, 2);
    server.send(query, port, '127.0.0.1');
  });
  await once(server.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const resolver = new Resolver({ tries: 1, timeout: 30_000 });
  resolver.setServers([`127.0.0.1:${server.address().port}`]);
  expect(outcomesOf(await analyze([line('Googlebot')], { resolver }))).toEqual([outcome]);
});

const sail = (exhaustive) => `schema = "draft-kelley-webbotauth-sail-00"
[[prefix_sets]]
name = "browsers"
ipv4_prefixes = ["192.0.2.1"] # A bare address
[[prefix_sets]]
name = "mail"
ipv4_prefixes = ["203.0.113.0/24"]
[[services]]
name = "Claude-Agent"
exhaustive = ${exhaustive}
prefix_sets = ["browsers"]
[[services]]
name = "Mailer"
prefix_sets = ["mail"]`;

test.each([
  ['\ufeff# Ours\r\n 192.0.2.0/25 \r\n\r\n2001:db8::1,\r\n', 'impostor'],
  ['\ufeff{"ips":[{"ip_address":"192.0.2.1"}]}', 'impostor'],
  ['<pre>{&quot;ip_prefix&quot;: &quot;192.0.2.1&quot;}</pre>', 'impostor'],
  ['<!doctype html><p>203.0.113.9</p><code>{<b>&#34;ipv4Prefix&#34;</b>: <i>"192.0.2.1"</i>}</code>', 'impostor'],
  [sail(true), 'impostor'],
  [sail(false), 'no-method'],
])('reads the ranges in %j', async (text, outside) => {
  const lines = ['192.0.2.1', '192.0.2.1', '203.0.113.9'].map((address) => from('Claude-Agent', address));
  expect(outcomesOf(await analyze(lines, { ranges: { Anthropic: rangeFile(text) } }))).toEqual(['verified', outside]);
});

test('a crawler that a SAIL file does not list is no impostor', async () => {
  const report = await analyze([line('ClaudeBot')], { ranges: { Anthropic: rangeFile(sail(true)) } });
  expect(outcomesOf(report)).toEqual(['no-method']);
});

test("a tool that fetches from its user's machine cannot be verified", async () => {
  const lines = [line('Claude-User (claude-code/2.1.0; +https://support.anthropic.com/)'), line('Claude-User')];
  const report = await analyze(lines, { ranges: { Anthropic: rangeFile() } });
  expect(outcomesOf(report)).toEqual(['user-machine', 'impostor']);
});

test("Storebot-Google's reverse names are those of Google's proxies", async () => {
  const name = 'rate-limited-proxy-203-0-113-9.google.com';
  const resolver = resolverOf({ [PTR]: [name], [name]: ['203.0.113.9'] });
  expect(outcomesOf(await analyze([line('Storebot-Google')], { resolver }))).toEqual(['verified']);
});

test('the password and the query of a URL of ranges reach no report', async () => {
  const { origin } = await startSite({});
  const ranges = { GPTBot: `${origin.replace('//', '//ann:hunter2@')}/gone?key=hunter3` };
  const report = await analyze([line('GPTBot')], { ranges });
  expect(report.verification.failedSources).toMatchObject([{ source: `${origin}/gone?key=…` }]);
  expect(JSON.stringify(report)).not.toContain('hunter');
});

test.each([
  ['ranges-unknown-crawler', { ranges: { GTPBot: 'ranges.json' } }],
  ['proxy-unreadable', { proxies: ['10.0.0/8'] }],
])('%s', async (code, options) => {
  await expect(analyze([line('GPTBot')], options)).rejects.toMatchObject({ code });
});

test.each(['', '{}', '{"a":', '192.0.2.0/33', '192.0.2.1\n192.0.2'])(
  'a range file with %j is an error',
  async (content) => {
    const job = analyze([line('GPTBot')], { ranges: { GPTBot: rangeFile(content) } });
    await expect(job).rejects.toMatchObject({ code: 'ranges-unreadable' });
  },
);
