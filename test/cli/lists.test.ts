import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { robotsproof, scratchFolder } from '../support/cli.ts';

const RULES = 'User-agent: *\nDisallow: /*.pdf$\n';
const GPTBOT = 'Mozilla/5.0 (compatible; GPTBot/1.2; +https://openai.com/gptbot)';
const logLine = (path) => `203.0.113.9 - - [01/Jan/2027:10:00:00 +0000] "GET ${path} HTTP/1.1" 200 5 "-" "${GPTBOT}"\n`;

async function serve(status, headers = {}) {
  const server = createServer((_, response) => response.writeHead(status, headers).end(RULES)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as { port: number }).port}`;
}

const check = (source, args, options = {}) => robotsproof(['check', source, '--agent', 'Bot', ...args], options);

test('check says which column it reads, and asks where it cannot tell', async () => {
  const cwd = scratchFolder({ 'robots.txt': RULES, list: 'Type,Source,Destination\nLink,/,/a.pdf\n' });
  expect(await check('robots.txt', ['--urls', 'list'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--column'),
  });
  expect(
    await check('robots.txt', ['--urls', 'list', '--column', 'destination', '--expect', 'disallowed'], { cwd }),
  ).toMatchObject({
    status: 0,
    stderr: 'list: Reading column 3, "Destination".\n',
  });
});

test('every list that is given is judged', async () => {
  const cwd = scratchFolder({ 'robots.txt': RULES, one: '/a.pdf', two: '/b' });
  const { status, stdout } = await check('robots.txt', ['--urls', 'one', '--urls', 'two', '--expect', 'allowed'], {
    cwd,
  });
  expect([status, stdout.match(/^\w+/gm)]).toEqual([1, ['disallowed', 'allowed']]);
});

test("a list given as the rules, or a list's address given as its file, is pointed out", async () => {
  const cwd = scratchFolder({ 'robots.txt': RULES, list: '/a\n/b\n' });
  expect((await check('list', [], { cwd })).stderr).toContain('list does not look like a robots.txt');
  const { status, stderr } = await check('robots.txt', ['--urls', 'https://me:secret@127.0.0.1/sitemap.xml'], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining('https://127.0.0.1/sitemap.xml: it is an address')]);
});

test('a skipped row is named and counted, and fails only --expect', async () => {
  const cwd = scratchFolder({ 'robots.txt': RULES, list: '/a\noops\n/b\n' });
  const { status, stdout, stderr } = await check('robots.txt', ['--urls', 'list', '--format', 'json'], { cwd });
  expect([status, stderr]).toEqual([0, expect.stringContaining('Line 2 of the list, "oops"')]);
  expect(JSON.parse(stdout)).toMatchObject({ results: [{ url: '/a' }, { url: '/b' }], skipped: 1 });
  expect((await check('robots.txt', ['--urls', 'list', '--expect', 'allowed'], { cwd })).status).toBe(2);
});

test("a site's rules judge its own URLs, and those of the host that it redirects to, but no others", async () => {
  const main = await serve(200);
  const site = await serve(301, { location: `${main}/robots.txt` });
  const urls = [`${site}/a.pdf`, `${main}/b.pdf`, 'https://other.example/c.pdf'];
  const { status, stdout, stderr } = await check(site, [...urls, '--expect', 'disallowed']);
  expect([status, stdout.match(/\w\.pdf /g)]).toEqual([2, ['a.pdf ', 'b.pdf ']]);
  expect(stderr).toContain('"https://other.example/c.pdf" is on another host');
});

test('rules that could not be fetched meet no expectation, and are not compared', async () => {
  const [down, loop, missing] = await Promise.all([serve(503), serve(302, { location: '/robots.txt' }), serve(404)]);
  const runs = [
    check(down, ['--expect', 'disallowed']),
    check(loop, ['--expect', 'allowed']),
    robotsproof(['diff', loop, '-']),
    check(missing, ['--expect', 'allowed']),
    robotsproof(['diff', missing, '-']),
  ];
  expect((await Promise.all(runs)).map(({ status }) => status)).toEqual([2, 2, 2, 0, 0]);
});

test('two web pages are not the same robots.txt', async () => {
  const cwd = scratchFolder({ 'a.html': '<html>a', 'b.html': '<html>b' });
  expect(await robotsproof(['diff', 'a.html', 'b.html'], { cwd })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/\.html: .* is HTML/),
  });
});

test('diff ranks its changes by a list and by logs', async () => {
  const cwd = scratchFolder({
    old: RULES,
    new: `${RULES}Disallow: /a\nDisallow: /b\n`,
    list: '/a/1\n/a/2\n/c\n',
    '1.log': logLine('/b?token=secret'),
    '2.log': logLine('/c'),
  });
  const args = ['diff', 'old', 'new', '--urls', 'list', '--logs', '1.log', '2.log'];
  const { status, stdout } = await robotsproof(args, { cwd });
  expect([status, stdout.match(/\d requests? and \d listed/g)]).toEqual([
    1,
    ['1 request and 0 listed', '0 requests and 2 listed'],
  ]);
  expect(stdout).toContain('1 of 2 requests by known crawlers and 2 of 3 listed URLs');
  expect(stdout).not.toContain('secret');
});
