import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parse as parseCsv } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { identify } from '../../src/core/agent.ts';
import { crawlers, findCrawler } from '../../src/index.ts';
import { BROWSER, UNKNOWN_BOT } from '../../src/model/user-agents.ts';
import { logText } from '../../src/report.ts';
import { CLI, robotsproof, scratchFolder } from '../support/cli.ts';
import { startSite } from '../support/site.ts';
import { analyze, line, ROBOTS, rowOf } from './support.ts';

const on = (day, clock = '12:00:00') => ({ time: `2026-12-${day}T${clock}Z` });
const LINES = [
  line('bingbot', '/robots.txt', 503, on(12)),
  line('bingbot', '/robots.txt', 200, on(10)),
  line('bingbot', '/cart/1', 200, on(10)),
  line('bingbot', '/cart/2', 403, on(10)),
  line('bingbot', '/a', 403, on(11)),
  line('bingbot', '/a', 404, on(11)),
  line('GPTBot', '/a', 200, on(11)),
  line(BROWSER, '/cart/1', 200, on(11)),
  line('Mozilla/5.0 (compatible; NewBot/1.0; +https://example.org/bot)', '/', 200, on(11)),
  line('Mozilla/5.0 (compatible; NewBot/1.1; +https://example.org/bot)', '/', 200, on(11)),
];

test('tells what each crawler did', async () => {
  const report = await analyze(LINES);
  expect(rowOf(report, 'bingbot')).toMatchObject({
    identity: 'claimed',
    requests: 6,
    bytes: 600,
    statuses: { 200: 2, 403: 2, 404: 1, 503: 1 },
    firstSeen: '2026-12-10T12:00:00.000Z',
    lastSeen: '2026-12-12T12:00:00.000Z',
    disallowed: { requests: 2, served: 1, rules: [{ line: 2, pattern: '/cart/', requests: 2, example: '/cart/1' }] },
    refused: { requests: 1, statuses: { 403: 1 }, paths: [{ path: '/a', requests: 1 }] },
    robotsTxt: { requests: 2, statuses: { 200: 1, 503: 1 }, lastStatus: 503 },
  });
  expect(report.unknownBots).toMatchObject([{ name: 'NewBot', requests: 2 }]);
  expect(report.days).toEqual([
    { day: '2026-12-10', requests: { search: 3 } },
    { day: '2026-12-11', requests: { search: 2, 'ai-training': 1 } },
    { day: '2026-12-12', requests: { search: 1 } },
  ]);
});

test("every registered name is found, also at the end of a browser's header", async () => {
  const sent = crawlers.flatMap(({ userAgent }) => userAgent ?? []);
  const headers = [...sent, ...crawlers.map(({ token }) => `${BROWSER} (compatible; ${token}/1.0)`)];
  const expected = headers.flatMap((agent) => findCrawler(identify(agent).name)?.token ?? []);
  const report = await analyze(headers.map((agent) => line(agent)));
  const found = report.crawlers.flatMap(({ token, requests }) => Array(requests).fill(token));
  expect(found.sort()).toEqual(expected.sort());
  expect(found.length).toBeGreaterThan(crawlers.length);
});

test('each crawler is judged in its own dialect', async () => {
  const report = await analyze([line('Googlebot'), line('bingbot')], { robots: 'User-agent: *\nDissallow: /' });
  expect(['Googlebot', 'bingbot'].map((name) => rowOf(report, name).disallowed.requests)).toEqual([1, 0]);
});

test('a path that becomes frequent after very many others is still found, and not overcounted', async () => {
  const paths = Array.from({ length: 30_000 }, (_, at) => (at > 20_000 && at % 50 === 0 ? '/late' : `/${at}`));
  const { top } = rowOf(await analyze(paths.map((path) => line('bingbot', path))), 'bingbot');
  expect(top.exact).toBe(false);
  expect(top.paths[0].path).toBe('/late');
  expect(top.paths[0].requests).toBeGreaterThan(190);
  expect(top.paths[0].requests).toBeLessThanOrEqual(199);
});

test('a report that was saved before referrals were counted is still rendered', async () => {
  const { referrals, operators, skipped, logs, ...rest } = await analyze(LINES);
  const saved = { ...rest, logs: logs.map(({ name, format, lines }) => ({ name, format, lines })) };
  expect(logText(saved)).toMatch(/^10 requests in access\.log.*bingbot/s);
  expect(logText(saved)).not.toMatch(/NaN|undefined/);
});

describe('what is left out', () => {
  test.each([
    ['2026-12-11', 3],
    ['2026-12-11T13:00+01:00', 3],
    ['2026-12-11 12:01', 9],
    [new Date('2030-01-01'), 10],
  ])('since %s', async (since, beforeSince) => {
    expect(await analyze(LINES, { since })).toMatchObject({ requests: 10 - beforeSince, leftOut: { beforeSince } });
  });

  test.each(['01/02/2026', '2026-02-30', 'yesterday', ''])('since "%s" is an error', async (since) => {
    await expect(analyze(LINES, { since })).rejects.toMatchObject({ code: 'log-bad-since' });
  });

  test('other hosts', async () => {
    const lines = ['xn--bl-zia.example:443', 'WWW.xn--bl-zia.example', 'other.example'].map(
      (host) => `${host} ${line('GPTBot')}`,
    );
    expect(await analyze(lines, { host: 'blå.example' })).toMatchObject({ requests: 2, leftOut: { otherHosts: 1 } });
    expect((await analyze(lines)).hosts).toEqual(['xn--bl-zia.example', 'other.example']);
    await expect(analyze(lines, { host: 'typo.example' })).rejects.toThrow('other.example');
  });

  test("an audit's probes, whichever of its requests is logged first", async () => {
    const auditor = { address: '198.51.100.7' };
    const report = await analyze([
      line('GPTBot', '/probe', 200, auditor),
      ...Array(900).fill(line(BROWSER)),
      line(UNKNOWN_BOT, '/', 200, auditor),
      line('GPTBot', '/other-sender'),
      line('GPTBot', '/other-time', 200, { ...auditor, ...on(10, '13:00:00') }),
    ]);
    expect(report.leftOut.auditProbes).toBe(2);
    expect(rowOf(report, 'GPTBot').top.paths.map(({ path }) => path)).toEqual(['/other-sender', '/other-time']);
  });
});

describe('the command', () => {
  const text = `${LINES.join('\n')}\n`;
  const run = (args, input = '', files = {}) => {
    const cwd = scratchFolder({ 'robots.txt': ROBOTS, 'access.log': text, 'ranges.txt': '192.0.2.1', ...files });
    const rules = args.includes('--robots') ? [] : ['--robots', 'robots.txt'];
    return robotsproof(['logs', ...rules, ...args], { cwd, input }).then((result) => ({
      ...result,
      cwd,
    }));
  };

  test('says what it judges by, that crawlers are claimed, and which rule was broken', async () => {
    const { stdout, status } = await run(['access.log']);
    expect(status).toBe(0);
    for (const part of ["today's file", 'are claimed', 'line 2, Disallow: /cart/', 'whole site is closed', 'NewBot'])
      expect(stdout).toContain(part);
  });

  test('without rules, says who came and claims nothing about rules', async () => {
    const cwd = scratchFolder({ 'access.log': text });
    const [plain, csv, json] = await Promise.all(
      ['text', 'csv', 'json'].map((format) => robotsproof(['logs', '.', '--format', format], { cwd })),
    );
    expect(plain.stdout).toContain('No robots.txt was given');
    expect(plain.stdout).not.toMatch(/disallowed|allowed request/i);
    expect(parseCsv(csv.stdout, { columns: true })[0]).toMatchObject({
      crawler: 'bingbot',
      disallowed: '',
      refused: '2',
    });
    expect(JSON.parse(json.stdout)).toMatchObject({ robots: null, judgedBy: null, requests: 10 });
  });

  test('does not save over the file behind standard input', () => {
    const cwd = scratchFolder({ 'access.log': text });
    const input = openSync(join(cwd, 'access.log'));
    const { status } = spawnSync(process.execPath, [CLI, 'logs', '-', '-o', 'access.log'], { cwd, stdio: [input] });
    closeSync(input);
    expect([status, readFileSync(join(cwd, 'access.log'), 'utf8')]).toEqual([2, text]);
  });

  test('reads gzip from standard input, and a file that is named twice once', async () => {
    const { stdout } = await run(['-', 'access.log', './access.log', '--format', 'json'], gzipSync(`\n${text}`));
    expect(JSON.parse(stdout)).toMatchObject({ version: 1, robots: 'robots.txt', requests: 20 });
  });

  test('takes the rules from a site, and asks it for nothing else but its sitemaps', async () => {
    const site = await startSite({ '/robots.txt': ROBOTS });
    const { stdout } = await run(['access.log', '--robots', site.origin, '--format', 'json']);
    expect(rowOf(JSON.parse(stdout), 'GPTBot').disallowed.requests).toBe(1);
    expect(site.requests.map(({ path }) => path).filter((path) => !path.includes('sitemap'))).toEqual(['/robots.txt']);
  });

  test('says when the file has no rules, and refuses a saved web page', async () => {
    const site = await startSite({ '/robots.txt': '<html>Shop</html>' });
    for (const source of [site.origin, 'empty.txt'])
      expect((await run(['access.log', '--robots', source], '', { 'empty.txt': '' })).stdout).toContain('has no rules');
    expect((await run(['access.log'], '', { 'robots.txt': '<html>Shop</html>' })).stderr).toContain('is HTML');
  });

  test('text from a log stays text', async () => {
    const odd = [line('GPTBot', '/<script>\u001b[2J'), line('=cmd|bot<img src=x>\u001b[2J'), '\u001b[2J<b>'].join('\n');
    const [plain, html, csv] = await Promise.all(
      ['text', 'html', 'csv'].map((format) => run(['-', '--format', format], odd)),
    );
    for (const { stdout, stderr } of [plain, html, csv]) expect(stdout + stderr).not.toContain('\u001b');
    expect(html.stdout).not.toMatch(/<(?:script|img|b>)/);
    expect(parseCsv(csv.stdout, { columns: true })).toMatchObject([
      { crawler: 'GPTBot', requests: '1', disallowed: '1' },
      { crawler: expect.stringMatching(/^…=/), purpose: 'unregistered' },
    ]);
    expect(csv.stderr).toContain('1 line could not be read');
  });

  test('the page has a bar for each day and purpose', async () => {
    const { cwd } = await run(['access.log', '--format', 'html', '-o', 'report.html']);
    const bars = readFileSync(join(cwd, 'report.html'), 'utf8').matchAll(/<span title="([^"]*)"/g);
    expect([...bars].map(([, title]) => title)).toEqual([
      '2026-12-10, Search engines: 3',
      '2026-12-11, Search engines: 2',
      '2026-12-11, AI training: 1',
      '2026-12-12, Search engines: 1',
    ]);
  });

  test('range files work offline, by name or by their own name', async () => {
    const files = { 'gptbot.json': '{"prefixes":[{"ipv4Prefix":"203.0.113.0/24"}]}', 'b.txt': '192.0.2.0/24' };
    const { stdout } = await run(
      ['access.log', '--ranges', 'gptbot.json', '--ranges', 'bingbot=b.txt', '--format', 'json'],
      '',
      files,
    );
    expect(JSON.parse(stdout).crawlers.map(({ identity }) => identity)).toEqual(['impostor', 'verified']);
  });

  test.each([
    [['access.log', 'acess.log'], 'Cannot read acess.log: there is no such file'],
    [['access.log', '--ranges', 'GPTBot=ranges.txt', '-o', 'ranges.txt'], 'one of the inputs'],
    [['.', '-o', 'access.log'], 'one of the inputs'],
    [['access.log', '--field', 'ua'], 'such as ua=request.headers.ua'],
    [['access.log', '--log-format', '$remote_addr $status'], 'lacks $time_local'],
    [['robots.txt'], 'format of robots.txt is unknown'],
    [['access.log', '-o', 'access.log'], 'one of the inputs'],
    [['-', '--robots', '-'], 'only once'],
    [['access.log', '--ranges', 'GTPBot=x'], 'Did you mean "GPTBot"'],
    [['access.log', '--proxy', '10.0.0/8'], 'not an address'],
  ])('%j is refused with its cause', async (args, cause) => {
    expect(await run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });
});
