import { get } from 'node:http';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FORMAT_NAMES, written } from '../../bench/support/log-writers.js';
import { BROWSER } from '../../src/model/user-agents.ts';
import { analyzeLogs, LogError } from '../../src/node.ts';
import { NGINX, startNginx } from '../support/nginx.ts';
import { HAPROXY, startHaproxy } from '../support/web-servers.ts';
import { analyze, header, line, logOf, ROBOTS, streamOf } from './support.ts';

const REQUESTS = [
  ['192.0.2.7', '/robots.txt', 200, header('GPTBot')],
  ['192.0.2.7', '/bl%C3%A5b%C3%A6r?page=2', 200, header('GPTBot')],
  ['2001:db8::9', '/', 403, header('OAI-SearchBot')],
  ['198.51.100.3', '/cart/1', 200, header('Googlebot')],
  ['203.0.113.5', '/shoes?utm_source=perplexity', 200, BROWSER, 'https://www.perplexity.ai/'],
].map(([address, path, status, agent, referrer = ''], at) => {
  const time = Date.parse('2026-12-09T23:58:30Z') + at * 31_000;
  return { id: `r${at}`, time, address, host: 'shop.example', path, status, bytes: 100 + at, referrer, agent };
});
const textOf = (format, requests = REQUESTS) => [...written(format, requests)].join('');
const read = (text, options = {}) => analyzeLogs(streamOf(text), { robots: ROBOTS, ...options });
const factsOf = ({ requests, crawlers, referrals, days, unreadable }) => ({
  requests,
  crawlers,
  referrals,
  days,
  unreadable,
});

test('the reference log', async () => {
  expect(await read(textOf('combined'))).toMatchObject({
    requests: 5,
    crawlers: [
      { token: 'GPTBot', bytes: 201, disallowed: { rules: [{ example: '/bl%C3%A5b%C3%A6r?page=…' }] } },
      { token: 'Googlebot', firstSeen: '2026-12-10T00:00:03.000Z', disallowed: { served: 1 } },
      { token: 'OAI-SearchBot', refused: { requests: 1 } },
    ],
    referrals: [{ source: 'Perplexity', visits: 1 }],
  });
});

test.each(FORMAT_NAMES)('%s gives the same report as the combined format', async (format) => {
  // Every reverse look-up fails, which leaves a crawler unverified only if its address was read.
  const resolver = { resolvePtr: () => Promise.reject(new Error('down')) };
  const report = await read(textOf(format), { resolver });
  expect(factsOf(report)).toEqual(factsOf(await read(textOf('combined'), { resolver })));
  expect([[], ['shop.example']]).toContainEqual(report.hosts);
});

test('the referrer is read wherever a format has one', async () => {
  const untagged = [{ ...REQUESTS[4], path: '/shoes' }];
  const reports = await Promise.all(FORMAT_NAMES.map((format) => read(textOf(format, untagged))));
  expect(FORMAT_NAMES.filter((_, at) => reports[at].referrals.length === 0)).toEqual([
    'envoy',
    'istio',
    'envoy-gateway',
    'aws-alb',
  ]);
});

test('no line vanishes, however formats are mixed and damaged', async () => {
  const lines = FORMAT_NAMES.filter((name) => !/array|hubs/.test(name)).flatMap((name) =>
    textOf(name).trim().split('\n'),
  );
  const piece = fc.constantFrom('', '"', '\\', '%', '{', '}', '|', 'null', '[]', '1e999', ' - ', '-1');
  const edit = fc.tuple(fc.constantFrom(...lines), fc.integer({ min: 1, max: 500 }), fc.nat(12), piece);
  await fc.assert(
    fc.asyncProperty(fc.array(edit), async (edits) => {
      const damaged = edits.map(([text, at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
      const { logs, requests } = await analyze([line('GPTBot'), ...damaged]);
      expect(requests + logs[0].unreadable + logs[0].otherLines).toBe(damaged.length + 1);
    }),
    { seed: 1, numRuns: 200 },
  );
});

describe("vendors' habits", () => {
  const one = (format, changes = {}) => textOf(format, [{ ...REQUESTS[3], ...changes }]).trim();
  const changed = (format, fields) => JSON.stringify({ ...JSON.parse(one(format)), ...fields });

  test.each([
    ["Vercel's repeats of a request", one('vercel'), changed('vercel', { message: 'printed' })],
    ["Vercel's builds", one('vercel'), changed('vercel', { proxy: undefined, requestId: undefined })],
    ["Vercel's refreshes", one('vercel'), one('vercel', { status: -1, id: 'other' })],
    ["Netlify's functions", one('netlify'), changed('netlify', { log_type: 'functions' })],
    [
      "Azure's firewall",
      one('azure-front-door'),
      changed('azure-front-door', { category: 'FrontDoorWebApplicationFirewallLog' }),
    ],
    ["Fastly's shields", one('fastly'), one('fastly').replace(/}$/, ',"fastly_is_edge":false}')],
    ['uploads to S3', one('aws-s3'), one('aws-s3').replace('WEBSITE.GET', 'REST.PUT')],
    ["Traefik's own messages", one('traefik'), '{"level":"error","message":"no router"}'],
    [
      'errors in Docker',
      one('docker-timestamps'),
      '2026-12-09T10:00:00Z 2026/12/09 10:00:00 [error] 7#7: request: "GET / HTTP/1.1"',
    ],
  ])('%s are counted apart', async (_, ...lines) => {
    expect((await analyze(lines)).logs).toMatchObject([{ requests: 1, otherLines: 1, unreadable: 0 }]);
  });

  test('the columns of IIS may change midway', async () => {
    const later =
      '#Fields: time date cs(User-Agent) sc-status cs-uri-stem\r\n10:00:00 2026-12-09 GPTBot/1.4 200 /a\r\n';
    expect((await read(`${one('iis')}\r\n${later}`)).crawlers).toMatchObject([
      { token: 'Googlebot' },
      { token: 'GPTBot' },
    ]);
  });

  test("at an endpoint that buckets share, S3's path loses the bucket", async () => {
    const rest = one('aws-s3', { path: '/bucket/cart/1' })
      .replace('WEBSITE', 'REST')
      .replace(/\S+amazonaws/, 's3.amazonaws');
    expect(await read(rest)).toMatchObject({ hosts: [], crawlers: [{ top: { paths: [{ path: '/cart/1' }] } }] });
  });

  test('a log without headers is refused, also beside one that has them', async () => {
    for (const agent of [undefined, 'REDACTED']) {
      const logs = [logOf([line('GPTBot')]), logOf([one('traefik', { agent })])];
      await expect(analyzeLogs(logs)).rejects.toMatchObject({ code: 'log-no-user-agent' });
    }
  });

  test('an array that is cut short keeps its whole entries, and counts the last', async () => {
    const { logs } = await read(textOf('google-cloud-array').slice(0, -90));
    expect(logs).toMatchObject([{ requests: 4, unreadable: 1 }]);
  });

  test('an array is split rightly wherever its chunks end', async () => {
    const bytes = Buffer.from(
      textOf('vercel-array', [{ ...REQUESTS[0], path: '/"}]\\' }, ...REQUESTS.slice(1)]).repeat(2),
    );
    const { logs } = await analyzeLogs(streamOf(...[...bytes].map((byte) => Buffer.of(byte))));
    expect(logs).toMatchObject([{ lines: 10, requests: 5, otherLines: 5 }]);
  });
});

describe('a format of your own', () => {
  const OWN_JSON = JSON.stringify({
    at: 1796810400,
    'http.code': 200,
    request: { to: '/a', headers: { ua: ['GPTBot/1.4'] } },
  });
  const fields = { time: 'at', status: 'http.code', url: 'request.to', ua: 'request.headers.ua', method: 'verb' };
  const expected = [{ token: 'GPTBot', firstSeen: '2026-12-09T10:00:00.000Z', top: { paths: [{ path: '/a' }] } }];

  test.each([
    ['$time_local|$status|$request|$http_user_agent', '09/Dec/2026:11:00:00 +0100|200|GET /a HTTP/1.1|GPTBot/1.4 (x)'],
    [
      '$time_local $request $upstream_addr $http_user_agent $status',
      '09/Dec/2026:10:00:00 +0000 GET /a HTTP/1.1 a:1, b:2 GPTBot/1.4 (x y) 200',
    ],
    [String.raw`$msec\t$uri$is_args$args\t$status\t"$http_user_agent"`, '1796810400.000\t/a\t200\t"GPTBot/1.4"'],
    [
      `log_format own escape=json '$time_iso8601 $scheme://$host$request_uri '\n  '\${status}s ($http_user_agent)';`,
      '2026-12-09T10:00:00+00:00 https://shop.example/a 200s (GPTBot/1.4)',
    ],
  ])('%s', async (logFormat, text) => {
    expect((await read(text, { logFormat })).crawlers).toMatchObject(expected);
    expect((await read(`web-1 | ${text}`, { logFormat })).requests).toBe(1);
  });

  test('JSON by the places of its fields', async () => {
    expect((await read(OWN_JSON, { fields })).crawlers).toMatchObject(expected);
  });

  test('the error for an unknown format shows its keys, and how to describe it', async () => {
    const error = await read(OWN_JSON).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(LogError);
    expect(error.message).toMatch(/"headers":\{"ua":.*--log-format .*--field ua=/);
  });

  test.each([
    ['log-format-incomplete', { logFormat: '$time_local $request $status' }],
    ['log-unknown-field', { fields: { colour: 'a' } }],
    ['log-field-not-found', { fields: { ...fields, referrer: 'request.headers.referer' } }],
  ])('%s', async (code, options) => expect(read(OWN_JSON, options)).rejects.toMatchObject({ code }));
});

describe('real servers', () => {
  async function visit(origin, log, options = {}) {
    const asked = [
      ['/cart/bl%C3%A5?q="x"', { 'user-agent': `${header('OAI-SearchBot')} "quoted"` }],
      ['/', { 'user-agent': BROWSER, referer: 'https://chatgpt.com/' }],
    ];
    for (const [path, headers] of asked) {
      const request = { path, headers: { ...headers, host: 'shop.example', accept: 'text/html' }, agent: false };
      await new Promise((done, fail) =>
        get(origin, request, (response) => response.resume().on('end', done)).on('error', fail),
      );
    }
    const readLog = () => analyzeLogs(log, { robots: ROBOTS, ...options });
    await expect.poll(async () => (await readLog()).requests, { timeout: 30_000 }).toBe(2);
    expect(await readLog()).toMatchObject({
      hosts: ['shop.example'],
      unreadable: { lines: 0 },
      crawlers: [{ token: 'OAI-SearchBot', disallowed: { rules: [{ example: '/cart/bl%C3%A5?q=…' }] } }],
      referrals: [{ source: 'ChatGPT', visits: 1 }],
    });
  }

  const NGINX_JSON = `'{"time":"$time_iso8601","host":"$host","request":"$request","status":$status,' '"http_referer":"$http_referer","http_user_agent":"$http_user_agent"}'`;
  const NGINX_TEXT = `log_format own '$host $status $time_local $upstream_addr "$http_user_agent" ' '$request <$http_referer>';`;

  test.skipIf(!NGINX).each([
    [`log_format own escape=json ${NGINX_JSON};`, {}],
    [`log_format own ${NGINX_JSON};`, {}],
    [NGINX_TEXT, { logFormat: NGINX_TEXT }],
  ])('nginx with %s', async (http, options) => {
    const { origin, folder } = await startNginx({ http, server: 'access_log own.log own;' });
    await visit(origin, `${folder}/own.log`, options);
  });

  test.skipIf(!HAPROXY)('HAProxy, with its captured headers in any order', async () => {
    const captures = ['Accept', 'Referer', 'User-Agent', 'Host'].map(
      (name) => `capture request header ${name} len 256`,
    );
    const { origin, accessLog } = await startHaproxy(captures.join('\n'));
    await visit(origin, accessLog);
  });
});
