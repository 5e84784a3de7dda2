import { expect, test } from 'vitest';
import { OwnFields } from '../../src/logs/formats/json.ts';
import { ABORTED } from '../../src/logs/formats/request.ts';
import { LineReader } from '../../src/logs/line-reader.ts';
import { analyzeLogs } from '../../src/node.ts';
import { streamOf } from './support.ts';

const time = Date.parse('2026-12-09T10:00:00Z');
const AGENT = 'NewBot/1.0 (+https://newbot.example)';
const json = JSON.stringify;

/** What the last line gives, after the lines before it. */
function lastOf(...lines) {
  const reader = new LineReader(null, new OwnFields());
  return lines.map((line) => reader.read(line)).at(-1);
}

test('Akamai leaves out what is empty, and the path of the home page', () => {
  const entry = { reqTimeSec: `${time / 1000}`, statusCode: '200' };
  expect(lastOf(json(entry))).toMatchObject({ time, target: '/', bytes: 0, referrer: '', userAgent: '' });
  expect(lastOf(json({ ...entry, queryStr: 'p=1' }))).toMatchObject({ target: '/?p=1' });
});

test.each(['- -', '0 0'])("Traefik's %s is a request without an answer", (answer) => {
  const line = `192.0.2.7 - - [09/Dec/2026:10:00:00 +0000] "GET /a HTTP/1.1" ${answer} "-" "${AGENT}" 7 "-" "-" 0ms`;
  expect(lastOf(line)).toMatchObject({ target: '/a', status: 0, bytes: 0, userAgent: AGENT });
});

test("only Caddy's status 0 is an abort", () => {
  const caddy = { ts: time, msg: 'handled request', request: { uri: '/', headers: {} }, size: 0, status: 0 };
  const envoy = { start_time: '2026-12-09T10:00:00Z', path: '/', response_code: 0 };
  const entries = [caddy, { ...caddy, status: 200 }, { ...caddy, msg: 'NOP' }, envoy];
  expect(entries.map((entry) => lastOf(json(entry)).status)).toEqual([ABORTED, 200, 0, 0]);
});

test("Istio's JSON is read, and its TCP connections are no requests", () => {
  const entry = { start_time: '2026-12-09T10:00:00Z', downstream_remote_address: '[2001:db8::9]:4000' };
  const request = { ...entry, authority: 'shop.example', path: '/a', response_code: 200, user_agent: AGENT };
  expect(lastOf(json(request))).toMatchObject({ address: '2001:db8::9', host: 'shop.example', userAgent: AGENT });
  expect(lastOf(json({ ...entry, path: null, response_code: 0 }))).toBe('no-request');
});

test("NPMplus's default server is no site", () => {
  const line = String.raw`[09/Dec/2026:11:00:00 +0100] _ 192.0.2.7 0.100 "\x16\x03" 400 150 300 - -`;
  expect(lastOf(line)).toMatchObject({ time, host: '', status: 400, bytes: 150, userAgent: '' });
});

test.each([
  '2026-12-09T10:00:01.5+00:00 cache-osl1  ',
  '<134>2026-12-09T10:00:01Z 192.0.2.200 ',
  'Dec  9 10:00:01 cache-osl1 ',
  '2026-12-09T10:00:01Z ',
])('JSON is found behind "%s"', (prefix) => {
  const entry = `{"timestamp": ${time}, "url": "/a", "response_status": 200, "request_user_agent": "${AGENT}"}`;
  expect(lastOf(prefix + entry)).toMatchObject({ time, target: '/a', userAgent: AGENT });
});

const CLOUDFRONT_ROW = [
  '2026-12-09 10:00:00 OSL50 100 192.0.2.7 GET d1.cloudfront.net /a 200 - NewBot/1.0%2520(+https://newbot.example)',
  'p=1 - Hit r1 shop.example https 300 0.001 198.51.100.3 TLSv1.3',
].flatMap((cells) => cells.split(' '));

test.each([
  [12, '', ''],
  [15, '', ''],
  [18, 'shop.example', ''],
  [21, 'shop.example', '198.51.100.3'],
])("CloudFront's row of %i cells needs no header, and is not misled by another's", (cells, host, forwardedFor) => {
  const row = CLOUDFRONT_ROW.slice(0, cells).join('\t');
  const expected = { time, host, forwardedFor, target: '/a?p=1', userAgent: AGENT };
  expect(lastOf(row)).toMatchObject(expected);
  expect(lastOf('#Fields: date time cs-uri-stem sc-status cs(User-Agent)', row)).toMatchObject(expected);
});

test.each([
  [`"${AGENT}" "a=1; b=2"`, AGENT],
  ['"Say ""hi"" now" "a="1"; b=2"', 'Say "hi" now'],
  ['"Stray+quote a=1"', '"Stray quote'],
  ['NewBot/1.0+(beta)  "a b"', 'NewBot/1.0 (beta)'],
])('IIS with the cells %s', (cells, userAgent) => {
  const header = '#Fields:  date time  cs-uri-stem cs(User-Agent) cs(Cookie) sc-status';
  expect(lastOf(header, `2026-12-09 10:00:00.000 /a ${cells} 200`)).toMatchObject({ time, status: 200, userAgent });
});

test('a column that only IIS has outweighs tabs', () => {
  const header = '#Fields: date time s-port cs-uri-stem sc-status cs(User-Agent)';
  expect(lastOf(header, '2026-12-09\t10:00:00\t443\t/å\t200\tA+B')).toMatchObject({
    target: '/%C3%A5',
    userAgent: 'A B',
  });
});

test("Bunny's forwarded JSON is read", () => {
  const entry = { PullZoneId: 1, Timestamp: time, Status: 200, PathAndQuery: '/a?p=1', UserAgent: AGENT };
  expect(lastOf(json(entry))).toMatchObject({ time, target: '/a?p=1', userAgent: AGENT });
});

test.each([0, 2])("pages from Bunny's API give only their entries, indented by %i", async (indent) => {
  const entry = { timestamp: '2026-12-09T10:00:00Z', pullZoneId: 1, statusCode: 200, url: null, path: '/[a]' };
  const page = { data: [entry, { ...entry, userAgent: 'GPTBot/1.4' }], pagination: { hasMore: true }, query: {} };
  expect(await analyzeLogs(streamOf(`${json(page, null, indent)}\n`.repeat(2)))).toMatchObject({
    logs: [{ format: 'bunny', lines: 4, requests: 4 }],
    crawlers: [{ top: { paths: [{ path: '/[a]', requests: 2 }] } }],
  });
});
