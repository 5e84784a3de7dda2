import { gzipSync } from 'node:zlib';
import { applyPatch } from 'diff';
import { describe, expect, test } from 'vitest';
import { parse } from '../../src/index.ts';
import { audit } from '../../src/node.ts';
import { PAGE, redirect, urlset } from '../support/site.ts';
import { alarms, argsOf, codes, drop, endless, forNames, OPEN, row, site, trickle, verdicts } from './helpers.ts';

const auditOf = async (robots, options = {}) => audit((await site({ '/robots.txt': robots })).origin, options);
const PRESET = { presets: ['no-ai-training'] };
const MANAGED =
  '# BEGIN Cloudflare Managed content\nUser-agent: *\nAllow: /\n\nUser-agent: GPTBot\nDisallow: /\n# END Cloudflare Managed Content\n\n';

test.each([
  [{ status: 404 }, 'missing', 'robots-missing', 'allowed', true],
  [{ status: 410 }, 'missing', 'robots-missing', 'allowed', true],
  [{ status: 400 }, 'missing', 'robots-missing', 'allowed', false],
  [redirect('/robots.txt'), 'missing', 'robots-redirect-loop', 'allowed', false],
  [{ status: 500 }, 'unreachable', 'robots-unreachable', 'disallowed', false],
  [{ status: 503, headers: { 'retry-after': '3600' } }, 'unreachable', 'robots-unreachable', 'disallowed', false],
  [{ status: 401 }, 'hidden', 'robots-hidden', 'unknown', false],
  [{ status: 403 }, 'hidden', 'robots-hidden', 'unknown', false],
  [{ status: 429 }, 'hidden', 'robots-hidden', 'unknown', false],
  ['<html><script id="anubis_challenge">{}</script></html>', 'hidden', 'robots-hidden', 'unknown', false],
  ['<!doctype html><p>Not found', 'not-robots', 'not-robots-txt', 'allowed', true],
  ['<html>\nUser-agent: GPTBot\nDisallow: /\n</html>', 'not-robots', 'not-robots-txt', 'disallowed', false],
  ['{"error":1}', 'not-robots', 'not-robots-txt', 'allowed', false],
])('%j is %s', async (answer, state, code, rules, createsFile) => {
  const report = await auditOf(answer, PRESET);
  expect(report.robots.state).toBe(state);
  expect(codes(report)).toContain(code);
  expect(row(report, 'GPTBot').split(' ')[0]).toBe(rules);
  if (createsFile) {
    expect(report.patch).toMatch(/^--- \/dev\/null/);
    expect(parse(report.fixedText).isAllowed('/', 'GPTBot')).toBe(false);
  } else {
    expect([report.patch, report.fixedText]).toEqual([null, null]);
    expect(codes(report).join()).toMatch(/patch-(withheld|refused)/);
  }
});

test('a site that drops every connection is called down', async () => {
  const report = await audit((await site({ '/robots.txt': drop, '/': drop })).origin);
  expect(report.robots).toMatchObject({ state: 'unreachable', status: null });
  expect(codes(report)).toEqual(['site-down', 'robots-unreachable']);
  expect(verdicts(report)).toEqual(['no', 'no', 'unknown']);
});

test('endless, trickling and exploding files end with a finding', async () => {
  const bomb = { headers: { 'content-encoding': 'gzip' }, body: gzipSync(Buffer.alloc(50e6, '# filler\n')) };
  const options = { agents: ['GPTBot'] };
  expect(codes(await auditOf(endless, options))).toContain('too-large');
  expect(codes(await auditOf(bomb, options))).toContain('too-large');
  expect(argsOf(await auditOf(trickle, { timeout: 2000 }), 'robots-unreachable').outcome.failure).toBe('slow-body');
});

test('redirects, content type and caching', async () => {
  const headers = { 'content-type': 'text/html', 'cache-control': 'public, max-age=604800' };
  const { origin } = await site({ '/robots.txt': redirect('/a'), '/a': redirect('/b'), '/b': { headers, body: OPEN } });
  expect(codes(await audit(origin))).toEqual([
    'robots-content-type',
    'robots-redirect-chain',
    'robots-cached-too-long',
  ]);
});

test('a file in a sub-folder is ignored, and said to be', async () => {
  const { origin } = await site({ '/blog/robots.txt': 'User-agent: *\nDisallow: /\n', '/blog/': PAGE, '/shop/': PAGE });
  for (const path of ['/blog/robots.txt', '/blog/']) {
    const report = await audit(origin + path);
    expect([codes(report), row(report, 'Googlebot')]).toEqual([['robots-in-subfolder'], 'allowed served agree']);
  }
  expect(codes(await audit(`${origin}/shop/`))).toEqual([]);
});

describe("a crawler's own copy", () => {
  const CLOSED = 'User-agent: CCBot\nDisallow: /\n';

  test.each([
    [{ status: 403 }, CLOSED, 'allowed', 'no-rules'],
    [{ status: 500 }, OPEN, 'disallowed', 'closed-site'],
    [CLOSED, OPEN, 'disallowed', 'other-rules'],
  ])('%j decides its rules', async (own, usual, rules, gets) => {
    const report = await auditOf(forNames(/CCBot/, own, usual));
    expect(row(report, 'CCBot').split(' ')[0]).toBe(rules);
    expect(alarms(report)).toEqual(['robots-differs-by-crawler']);
    expect(argsOf(report, 'robots-differs-by-crawler')).toMatchObject({ agents: ['CCBot'], gets });
  });

  test('may differ in a comment', async () => {
    let count = 0;
    expect(codes(await auditOf(() => `# ${count++}\n${OPEN}`))).toEqual([]);
  });

  test('counts where the browser is refused, and keeps a new file from being proposed', async () => {
    const hidden = await auditOf(forNames(/CCBot/, CLOSED, { status: 403 }));
    expect([row(hidden, 'CCBot'), row(hidden, 'GPTBot')]).toEqual([
      'disallowed served not-enforced',
      'unknown served inconclusive',
    ]);
    expect((await auditOf(forNames(/CCBot/, CLOSED, { status: 404 }), PRESET)).patch).toBeNull();
  });
});

describe('the patch', () => {
  test('joins repairs and presets, and counts sitemap URLs', async () => {
    const { origin, routes } = await site();
    routes['/robots.txt'] = `\uFEFFUser-agent: *\r\nDissallow: /cart/\r\nSitemap: ${origin}/map.xml`;
    routes['/map.xml'] = urlset([`${origin}/`, `${origin}/a`, `${origin}/b`]);
    const { patch, fixedText, edit } = await audit(origin, PRESET);
    expect(applyPatch(routes['/robots.txt'], patch)).toBe(fixedText);
    expect(fixedText).toContain('Disallow: /cart/\r\n');
    expect(edit.sitemapEffects).toEqual([{ agents: expect.arrayContaining(['GPTBot', 'CCBot']), gained: 0, lost: 3 }]);
    Object.assign(routes, { '/robots.txt': fixedText, '/a': PAGE, '/b': PAGE });
    expect(await audit(origin, PRESET)).toMatchObject({ patch: null, findings: [] });
  });

  test("leaves out a CDN's block", async () => {
    const { patch, fixedText, edit } = await auditOf(MANAGED + OPEN, PRESET);
    expect(applyPatch(OPEN, patch)).toBe(fixedText);
    expect(fixedText).not.toContain('Cloudflare');
    expect(edit.isBehindCdn).toBe(true);
    expect(parse(MANAGED + fixedText).isAllowed('/', 'CCBot')).toBe(false);
  });

  test('becomes a finding where it is refused', async () => {
    const closed = await auditOf('User-agent: *\nDisallow: /\n', { presets: ['allow-ai-search'] });
    expect(argsOf(closed, 'patch-refused').refusal.code).toBe('nothing-to-copy');
    const latin1 = await auditOf(Buffer.from('User-agent: *\nDisallow: /bl\u00e5\n', 'latin1'), PRESET);
    expect([latin1.patch, argsOf(latin1, 'patch-refused').refusal.code]).toEqual([null, 'cannot-edit-encoding']);
  });
});

test("against compares behaviour, and only the origin's part", async () => {
  expect(codes(await auditOf(MANAGED + OPEN, { against: `# mine\n${OPEN}` }))).not.toContain(
    'served-differs-from-file',
  );
  expect(codes(await auditOf(OPEN, { against: 'User-agent: *\nDisallow: /x\n' }))).toEqual([
    'served-differs-from-file',
  ]);
  expect(codes(await auditOf({ status: 404 }, { against: OPEN }))).toContain('served-differs-from-file');
  expect(codes(await auditOf({ status: 403 }, { against: OPEN }))).toContain('not-compared');
});
