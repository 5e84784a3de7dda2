import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BROWSER } from '../../src/model/user-agents.ts';
import { analyzeLogs, LogError } from '../../src/node.ts';
import { statusOf, WEB_SERVERS } from '../support/web-servers.ts';
import { analyze, header, line, logOf, ROBOTS, rowOf, streamOf } from './support.ts';

const GPTBOT = header('GPTBot');
const TAIL = `[10/Dec/2026:13:00:00 +0100] "GET /a?b=c HTTP/1.1" 200 100 "-" "${GPTBOT}"`;
const NOON = Date.parse('2026-12-10T12:00:00Z');
const caddy = (fields) =>
  JSON.stringify({
    level: 'info',
    ts: NOON / 1000,
    msg: 'handled request',
    request: { remote_ip: '203.0.113.9', host: 'shop.example', uri: '/a?b=c', headers: { 'User-Agent': [GPTBOT] } },
    size: 100,
    status: 200,
    ...fields,
  });
const cloudflare = (fields) =>
  JSON.stringify({
    ClientIP: '203.0.113.9',
    ClientRequestURI: '/a?b=c',
    ClientRequestUserAgent: GPTBOT,
    EdgeResponseBytes: 100,
    EdgeResponseStatus: 200,
    EdgeStartTimestamp: NOON * 1e6,
    ...fields,
  });
const read = (log) => analyzeLogs(log, { robots: ROBOTS });
const codeOf = (job) =>
  job.then(
    () => null,
    (error) => error.code,
  );

test.each([
  ['combined', `203.0.113.9 - - ${TAIL}`],
  ['a virtual host', `shop.example:443 203.0.113.9 - - ${TAIL}`],
  ['a virtual host and IPv6', `shop.example 2001:db8::1 - ann ${TAIL}`],
  ['a user with a space', `203.0.113.9 - ann lee ${TAIL}`],
  ['an identity', `203.0.113.9 ident ann ${TAIL}`],
  ['a forwarded list', `203.0.113.9, 10.0.0.1 - - ${TAIL}`],
  ['more fields', `203.0.113.9 - - ${TAIL} "-" rt=0.002`],
  ['more fields after a tab', `203.0.113.9 - - ${TAIL}\t0.002`],
  ['a virtual host before the referrer', `203.0.113.9 - - ${TAIL.replace('"-"', 'shop.example "-"')} "-"`],
  ['a whole URL', `203.0.113.9 - - ${TAIL.replace('/a?', 'http://shop.example/a?')}`],
  ['an escaped quote', `203.0.113.9 - - ${TAIL.replace('"-"', String.raw`"say \"hi\" \\"`)}`],
  ['an old ingress-nginx', `203.0.113.9 - [203.0.113.9] - - ${TAIL}`],
  ["Compose's colours", `\x1b[36mweb-1  | \x1b[0m203.0.113.9 - - ${TAIL}`],
  ['Caddy', caddy()],
  ['Caddy with ISO times', caddy({ ts: '2026-12-10T13:00:00.000+0100' })],
  ['Caddy with wall times', caddy({ ts: '2026/12/10 12:00:00' })],
  ['Caddy with milliseconds', caddy({ ts: NOON })],
  ['Cloudflare', cloudflare()],
  ['Cloudflare with numbers as text', cloudflare({ EdgeResponseBytes: '100', EdgeResponseStatus: '200' })],
  ['Cloudflare with seconds', cloudflare({ EdgeStartTimestamp: NOON / 1000 })],
  ['Cloudflare with RFC 3339', cloudflare({ EdgeStartTimestamp: '2026-12-10T12:00:00Z' })],
])('reads %s', async (_, text) => {
  expect((await analyze([text])).crawlers).toMatchObject([
    {
      token: 'GPTBot',
      bytes: 100,
      statuses: { 200: 1 },
      firstSeen: '2026-12-10T12:00:00.000Z',
      top: { paths: [{ path: '/a?b=…' }] },
    },
  ]);
});

test.for(WEB_SERVERS)('reads what $target writes', async ({ isMissing, start }, { skip }) => {
  skip(isMissing);
  const { origin, accessLog, stop } = await start({ files: { 'robots.txt': ROBOTS, 'index.html': 'Hello' } });
  await statusOf(origin, '/robots.txt', GPTBOT);
  await statusOf(origin, '/', `${GPTBOT} "quoted" \\`);
  await statusOf(origin, '/cart/"x"', header('bingbot'));
  await statusOf(origin, '/', BROWSER);
  await expect
    .poll(
      () =>
        read(accessLog).then(
          ({ requests }) => requests,
          () => 0,
        ),
      { timeout: 60_000 },
    )
    .toBe(4);
  await stop();
  const report = await read(accessLog);
  expect(report.unreadable.lines).toBe(0);
  expect(report.crawlers).toMatchObject([
    {
      token: 'GPTBot',
      bytes: ROBOTS.length + 5,
      disallowed: { requests: 1, served: 1 },
      robotsTxt: { lastStatus: 200 },
    },
    { token: 'bingbot', statuses: { 404: 1 }, disallowed: { requests: 1, served: 0, rules: [{ line: 2 }] } },
  ]);
});

test('bytes that a server escaped are matched as the crawler sent them', async () => {
  const report = await analyze([line('bingbot', String.raw`/bl\xC3\xa5/`)], {
    robots: 'User-agent: *\nDisallow: /blå/',
  });
  expect(rowOf(report, 'bingbot').disallowed.rules).toMatchObject([{ example: '/bl%C3%A5/' }]);
});

test('a malformed request is a request with no path', async () => {
  const odd = ['-', '', String.raw`\x16\x03\x01`, 'OPTIONS * HTTP/1.0'];
  const report = await analyze(odd.map((request) => line('GPTBot').replace('GET / HTTP/1.1', request)));
  expect(report.crawlers).toMatchObject([{ requests: 4, disallowed: { requests: 0 }, top: { paths: [] } }]);
});

test("lines that are no visitor's request are counted apart", async () => {
  const others = [caddy({ size: undefined, logger: 'http.log.error' }), '{"level":"info","msg":"serving"}'];
  const report = await analyze([...others, caddy(), cloudflare({ ClientRequestSource: 'edgeWorkerFetch' })]);
  expect(report.logs).toMatchObject([{ lines: 4, requests: 1, otherLines: 3, unreadable: 0 }]);
});

test('line ends, a byte order mark, gzip and the size of chunks change nothing', async () => {
  const lines = [line('GPTBot', '/é'), 'rubbish', '', line('bingbot', '/cart/', 403), caddy()];
  const expected = await analyze(lines);
  const saved = fc.tuple(
    fc.constantFrom('\n', '\r\n', '\r'),
    fc.boolean(),
    fc.boolean(),
    fc.boolean(),
    fc.integer({ min: 1, max: 300 }),
  );
  await fc.assert(
    fc.asyncProperty(saved, async ([end, hasMark, hasLastEnd, isPacked, size]) => {
      const plain = Buffer.from((hasMark ? '\ufeff' : '') + lines.join(end) + (hasLastEnd ? end : ''));
      const bytes = isPacked ? Buffer.concat([gzipSync(plain.subarray(0, 99)), gzipSync(plain.subarray(99))]) : plain;
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      expect(await read(streamOf(...chunks))).toEqual(expected);
    }),
    { numRuns: 100 },
  );
});

describe('faults', () => {
  test('unreadable lines are counted, and the first is shown', async () => {
    const tooLong = line('GPTBot', `/${'a'.repeat(300_000)}`);
    const badDay = line('GPTBot').replace('10/Dec', '31/Nov');
    const report = await analyze([
      line('GPTBot'),
      '',
      'oops',
      line('GPTBot').slice(0, -9),
      tooLong,
      badDay,
      line('GPTBot'),
    ]);
    expect(report.unreadable).toEqual({ lines: 4, first: { log: 'access.log', line: 3, text: 'oops' } });
    expect(report.requests).toBe(2);
  });

  test.each([
    ['log-no-user-agent', line('GPTBot').replace(/ "-".*/, '')],
    ['log-no-user-agent', line('GPTBot').replace(/"-".*/, '0.002')],
    ['log-unknown-format', line('GPTBot').replace('"-"', '0.002 "-"')],
    ['log-no-user-agent', line('-')],
    ['log-no-user-agent', cloudflare({ ClientRequestUserAgent: undefined })],
    ['log-no-user-agent', caddy({ request: { uri: '/', headers: {} } })],
    ['log-unknown-format', cloudflare({ EdgeStartTimestamp: undefined })],
    ['log-unknown-format', '2026/12/10 12:00:00 [error] 7#7: *1 open() failed'],
    ['log-unknown-format', 'Dec 10 12:00:00 web sshd[7]: Connection closed'],
    ['log-unknown-format', '{"a":1}'],
    ['log-empty', '\n'],
    ['log-not-text', Buffer.from(`\ufeff${line('GPTBot')}`, 'utf16le')],
    ['log-not-text', gzipSync(`${'access.log'.padEnd(257, '\0')}ustar`)],
    ['log-not-text', gzipSync(gzipSync(line('GPTBot')))],
    ['log-broken-gzip', gzipSync(line('GPTBot')).subarray(0, 60)],
  ])('%s (%#)', async (code, content) => expect(await codeOf(read(streamOf(content)))).toBe(code));

  test('an empty log beside others is fine, and one in a wrong format is not', async () => {
    expect((await read([streamOf(), logOf([line('GPTBot')])])).requests).toBe(1);
    expect(await codeOf(read([logOf([line('GPTBot')]), logOf(['oops'])]))).toBe('log-unknown-format');
  });

  test('an endless stream in a wrong format is refused early', async () => {
    async function* endless() {
      for (;;) yield 'oops\n'.repeat(100);
    }
    expect(await codeOf(read({ name: 'endless', content: endless() }))).toBe('log-unknown-format');
  });

  test('a damaged line gives a report or a LogError, never a crash', async () => {
    const pieces = fc.oneof(
      fc.string(),
      fc.constantFrom('"', '\\', '%', '{', 'null', '[]', '1e999', '__proto__', '\ud800', ' - '),
    );
    const damage = fc.tuple(fc.constantFrom(line('GPTBot'), caddy(), cloudflare()), fc.nat(300), fc.nat(12), pieces);
    await fc.assert(
      fc.asyncProperty(fc.array(damage, { minLength: 1 }), async (edits) => {
        const lines = edits.map(([text, at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut));
        const result = await analyze(lines).catch((error) => error);
        expect(result instanceof LogError || result.requests + result.unreadable.lines > 0).toBe(true);
      }),
    );
  });
});
