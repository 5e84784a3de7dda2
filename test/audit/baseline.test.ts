import { expect, test } from 'vitest';
import { audit, findingId, parseBaseline, sinceBaseline } from '../../src/node.ts';
import { PAGE, redirect, urlset } from '../support/site.ts';
import { argsOf, codes, forNames, OPEN, site, siteWithSitemap, withHead } from './helpers.ts';

const FEW = { agents: ['Googlebot', 'GPTBot'] };
const NOINDEX = withHead('<meta name="robots" content="noindex">');

/** Audits again and again, each time against the last result as it would be stored. */
async function follow({ origin, routes }, first = FEW) {
  let last = await audit(origin, first);
  return async (changes = {}, options = first) => {
    Object.assign(routes, changes);
    last = sinceBaseline(await audit(origin, options), parseBaseline(JSON.stringify(last)).get(origin));
    return last;
  };
}

test('a site that the baseline lacks shows all', async () => {
  const report = await audit((await site({ '/robots.txt': { status: 404 } })).origin, FEW);
  expect(codes(sinceBaseline(report, undefined))).toEqual(['robots-missing', 'not-in-baseline']);
});

test.each([
  [{ '/robots.txt': `# tidied\n${OPEN}` }, []],
  [{ '/robots.txt': `${OPEN}Disallow: /shop/\n` }, ['rules-changed']],
  [{ '/robots.txt': `${OPEN}Content-Signal: ai-train=no\n` }, ['extras-changed']],
  [{ '/robots.txt': { status: 403 } }, ['robots-state-changed', 'robots-hidden']],
  [{ '/': redirect('/admin/') }, ['verdict-changed']],
  [{ '/a': forNames(/GPTBot/, { status: 403 }) }, ['server-changed', 'server-blocks-allowed-crawler']],
  [{ '/a': withHead('<meta name="robots" content="noarchive">') }, ['page-restricts-use']],
  [{ '/': NOINDEX, '/a': NOINDEX }, ['page-noindex']],
])('%j is told once', async (change, expected) => {
  const again = await follow(await siteWithSitemap(['/a']));
  expect(codes(await again(change))).toEqual(expected);
  expect(codes(await again())).toEqual([]);
});

test('the last readable rules and the findings carry over an outage', async () => {
  const again = await follow(await siteWithSitemap(['/a'], { '/a': NOINDEX }));
  const down = { status: 500 };
  expect(codes(await again({ '/robots.txt': down, '/': down }))).toEqual([
    'site-down',
    'robots-unreachable',
    'robots-state-changed',
    'page-unreachable',
  ]);
  expect(await again()).toMatchObject({ findings: [], lastRules: OPEN });
  const back = await again({ '/robots.txt': `${OPEN}\nUser-agent: CCBot\nDisallow: /\n`, '/': PAGE });
  expect(codes(back)).toEqual(['robots-state-changed', 'rules-changed', 'finding-resolved']);
  expect([argsOf(back, 'finding-resolved').resolvedCode, back.lastRules, back.carriedFindings]).toEqual([
    'site-down',
    undefined,
    undefined,
  ]);
});

test('a page that was not audited again is not called resolved, until it is seen to be', async () => {
  const again = await follow(await site({ '/a': NOINDEX }), { ...FEW, paths: ['/', '/a'] });
  expect(codes(await again({}, FEW))).toEqual([]);
  expect(codes(await again())).toEqual([]);
  expect(codes(await again({ '/a': PAGE }))).toEqual(['finding-resolved']);
});

test('a difference from a file is not called resolved where no file was given', async () => {
  const again = await follow(await site(), { ...FEW, against: 'User-agent: *\nDisallow: /x\n' });
  expect(codes(await again({}, FEW))).toEqual([]);
});

test('a sample that moves to other pages with the same fault is no change', async () => {
  const again = await follow(await siteWithSitemap(['/a'], { '/a': NOINDEX, '/b': NOINDEX }));
  expect(codes(await again({ '/sitemap.xml': ({ origin }) => urlset([`${origin}/b`]) }))).toEqual([]);
});

test('a stance that the live file loses is a warning', async () => {
  const { origin, routes } = await site();
  const options = { ...FEW, presets: ['no-ai-training'] };
  routes['/robots.txt'] = (await audit(origin, options)).fixedText;
  const again = await follow({ origin, routes }, options);
  expect((await again({ '/robots.txt': OPEN })).findings).toContainEqual(
    expect.objectContaining({ code: 'stance-not-applied', severity: 'warning' }),
  );
});

test("a finding's identity outlasts its counts and its severity, and tells pages and crawlers apart", () => {
  const id = (args, severity = 'warning') =>
    findingId({
      code: 'page-assets-blocked',
      severity,
      args: { url: 'https://a.example/', agents: ['GPTBot'], count: 1, ...args },
    });
  expect(new Set([id({}), id({ count: 2 }, 'error'), id({ url: 'https://a.example/?session=1' })]).size).toBe(1);
  expect(new Set([id({}), id({ url: 'https://a.example/b' }), id({ agents: ['CCBot'] })]).size).toBe(3);
});

test.each([
  ['{"version":2,"sites":[]}', 'baseline-too-new'],
  ['{"version":1,"sites":[{"site":', 'not-a-baseline'],
  ['User-agent: *', 'not-a-baseline'],
  ['', 'not-a-baseline'],
])('%j is refused as a baseline', (text, code) => {
  expect(() => parseBaseline(text)).toThrow(expect.objectContaining({ code }));
});

test('an interrupted run is a baseline for the sites that it has', async () => {
  const report = await audit((await site()).origin, FEW);
  const partial = { total: 2, missing: 1 };
  for (const text of [
    JSON.stringify({ version: 1, sites: [report], partial }),
    `\uFEFF${JSON.stringify(report)}\r\n${JSON.stringify({ version: 1, partial })}\r\n`,
  ])
    expect([...parseBaseline(text).keys()]).toEqual([report.site]);
});

test("a finding's identity does not depend on the order of its keys", () => {
  const id = (change) => findingId({ code: 'served-differs-from-file', severity: 'error', args: { change } });
  expect(id({ path: '/a', after: 'allowed' })).toBe(id({ after: 'allowed', path: '/a' }));
});
