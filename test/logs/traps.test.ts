import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { editAccess, parse } from '../../src/index.ts';
import { trapEdits } from '../../src/logs.ts';
import { DIALECTS } from '../../src/model/robots-txt.ts';
import { logText } from '../../src/report.ts';
import { robotsproof, scratchFolder } from '../support/cli.ts';
import { startSite } from '../support/site.ts';
import { analyze, filterQueries, requestLine } from './support.ts';

const VARIANTS = filterQueries().map((query) => `/shop/fish?${query}`);
const PAGES = ['/', '/shop/fish', '/shop/fish?page=2', '/shop/fish/cod'];
const GOOGLE = 'https://www.google.com/';
const linesOf = (paths, more = {}) => paths.map((path) => requestLine({ path, ...more }));
const SHOP = linesOf([...PAGES, ...VARIANTS]);
const closedBy = (rules, paths, dialect = 'rfc9309') => {
  const robots = parse(['User-agent: *', ...rules].join('\nDisallow: '));
  return paths.filter((path) => !robots.isAllowed(path, 'AnyBot', { dialect }));
};
const trapsIn = async (lines, options = {}) => (await analyze(lines, { robots: '', ...options })).traps;

describe('a trap', () => {
  test('has the figures of what its rules close, and leads the report', async () => {
    const report = await analyze([...SHOP, ...linesOf(VARIANTS.slice(0, 50), { agent: 'bingbot' })], {
      robots: '',
      urls: PAGES,
    });
    const rules = ['/shop/fish?*&brand=', '/shop/fish?*&colour=', '/shop/fish?*&sort='];
    const urls = closedBy(rules, VARIANTS).length;
    const requests = urls + closedBy(rules, VARIANTS.slice(0, 50)).length;
    expect(report.traps).toMatchObject([
      {
        rules,
        kind: 'filters',
        path: '/shop/fish',
        urls,
        requests,
        bytes: requests * 100,
        crawlers: ['GPTBot', 'bingbot'],
        exact: true,
        isClosed: false,
        disobeying: [],
      },
    ]);
    expect(VARIANTS).toContain(report.traps[0].example);
    expect(logText(report)).toMatch(
      /^99% of crawlers' requests .* 3,296 variants of \/shop\/fish, .* none of the 4 listed pages/,
    );
  });

  test('loses its single filters too where those are much of its load', async () => {
    const singles = VARIANTS.filter((path) => !path.includes('&'));
    const [{ rules }] = await trapsIn([...SHOP, ...Array(60).fill(linesOf(singles)).flat()]);
    expect(rules).toEqual(['/shop/fish?*brand=', '/shop/fish?*colour=', '/shop/fish?*sort=']);
  });

  test('is closed around a visited URL that has every filter', async () => {
    const full = VARIANTS.filter((path) => /colour=.*brand=.*sort=/.test(path));
    const visit = requestLine({ path: full[7], agent: 'browser', referrer: GOOGLE });
    const [{ rules }] = await trapsIn([...linesOf([...PAGES, ...full]), visit]);
    expect(closedBy(rules, [full[7], ...PAGES])).toEqual([]);
    expect(closedBy(rules, full).length).toBeGreaterThan(full.length * 0.9);
  });

  test('keeps exact totals with more variants than are kept', async () => {
    const many = Array.from({ length: 150_000 }, (_, n) => {
      const filters = [`a=x${n % 50}`, `b=y${Math.floor(n / 50) % 60}`, `c=z${Math.floor(n / 3000)}`];
      return `/s?${(n % 7 < 3 ? filters.reverse() : filters).join('&')}`;
    });
    const [trap] = await trapsIn(linesOf([...many, '/s', '/s?page=2']));
    expect(trap).toMatchObject({ requests: 150_000, bytes: 15_000_000, exact: false });
    expect(Math.abs(trap.urls - 150_000)).toBeLessThan(3000);
  });

  test('is known to be closed, and names who does not obey', async () => {
    const others = [
      ...linesOf(VARIANTS.slice(100, 600), { agent: 'browser' }),
      ...linesOf(VARIANTS.slice(0, 99), { agent: 'browser', referrer: 'https://shop.example/' }),
    ];
    const report = await analyze([...SHOP, ...others], { robots: 'User-agent: *\nDisallow: /shop/fish?' });
    const unnamedRequests = closedBy(report.traps[0].rules, VARIANTS.slice(100, 600)).length;
    expect(report.traps).toMatchObject([{ isClosed: true, disobeying: ['GPTBot'], unnamedRequests }]);
    expect(trapEdits(report.traps)).toEqual([]);
  });

  test('with no known crawler in it is only named', async () => {
    expect(await analyze(linesOf(VARIANTS, { agent: 'browser' }))).toMatchObject({
      traps: [],
      suspects: [{ path: '/shop/fish', reason: 'unnamed' }],
    });
  });

  test('is closed below a longer Allow too', async () => {
    const pages = Array.from({ length: 40 }, (_, n) => `/${n % 2 ? 'all-our-products' : `part${n}`}/p${n}`);
    const withSessions = Array.from(
      { length: 800 },
      (_, n) => `${pages[n % 40]}?s=${(0x9e3779b97f4a7c15n * BigInt((n >> 2) + 9) ** 5n).toString(16).slice(0, 20)}`,
    );
    const robots = 'User-agent: *\nAllow: /all-our-products/\n';
    const traps = await trapsIn(linesOf([...pages, ...withSessions]), { robots });
    const edited = parse(editAccess(robots, trapEdits(traps)).text);
    expect(traps).toMatchObject([{ kind: 'session', requests: 800, example: expect.stringMatching(/\?s=…$/) }]);
    expect([...pages, ...withSessions].filter((path) => edited.isAllowed(path, 'GPTBot'))).toEqual(pages);
  });

  test('gets no rule from text that a parser would act on', async () => {
    const lines = ['/a$b', '/a#b', '/a\u001b[2Jb'].flatMap((base) =>
      linesOf(filterQueries().map((query) => `${base}?${query}`)),
    );
    for (const rule of (await trapsIn(lines)).flatMap(({ rules }) => rules)) expect(rule).toMatch(/^[!%-~]+$/);
    expect((await analyze(lines)).suspects.length).toBeGreaterThan(0);
  });
});

test('no rule closes a page that is listed, visited or advertised, in any dialect', async () => {
  const some = fc.array(fc.constantFrom(...VARIANTS), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(some, some, some, async (urls, visited, advertised) => {
      const tagged = visited.map((path, n) => (n % 2 ? `${path}&gclid=Cj0K${n}` : path));
      const more = [
        ...linesOf(tagged, { agent: 'browser', referrer: GOOGLE }),
        ...linesOf(advertised, { agent: 'AdsBot-Google' }),
      ];
      const rules = (await trapsIn([...SHOP, ...more], { urls })).flatMap((trap) => trap.rules);
      for (const dialect of DIALECTS)
        expect(closedBy(rules, [...PAGES, ...urls, ...tagged, ...advertised], dialect)).toEqual([]);
    }),
    { numRuns: 15 },
  );
});

test.each([
  ['Buddhist', 2555],
  ['Hebrew', 5772],
])('an archive by %s years is no calendar', async (_, first) => {
  const months = Array.from({ length: 180 }, (_, n) => `/news/${first + Math.floor(n / 12)}/${(n % 12) + 1}/`);
  expect(await trapsIn(linesOf(months))).toEqual([]);
});

test.each(['/part?no=YEAR-MONTH', '/item.php?id=YEARMONTH01', '/p/YEAR/MONTH'])(
  '%s with numbers of products is no calendar',
  async (form) => {
    const lines = Array.from({ length: 1200 }, (_, n) => {
      const path = form
        .replace('YEAR', 3000 + Math.floor(n / 12))
        .replace('MONTH', String((n % 12) + 1).padStart(2, '0'));
      return requestLine({ path, bytes: 9000 + ((n * 7919) % 30_000) });
    });
    expect(await trapsIn(lines)).toEqual([]);
  },
);

test('filters whose values all look like versions are filters', async () => {
  expect(await trapsIn(linesOf(VARIANTS.map((path) => path.replace(/=[bcs]/g, '=v'))))).toMatchObject([
    { kind: 'filters' },
  ]);
});

test('where the list has many of the combinations, the others are pages too', async () => {
  const report = await analyze(SHOP, {
    urls: VARIANTS.filter((path) => !path.includes('sort=')).concat(
      VARIANTS.filter((path) => path.includes('sort=s0')),
    ),
  });
  expect(report).toMatchObject({ traps: [], suspects: [{ reason: 'has-pages' }] });
});

test('events that carry the date of a calendar stay open', async () => {
  const days = Array.from(
    { length: 4000 },
    (_, n) => `/events?date=${new Date(Date.UTC(2026, 11, n)).toISOString().slice(0, 10)}`,
  );
  const events = days.slice(0, 24).map((day, n) => `${day}&event=${n}`);
  const [{ rules }] = await trapsIn(linesOf([...days, ...events]));
  expect(closedBy(rules, [...events, days.at(-1)])).toEqual([days.at(-1)]);
});

test("a campaign's landing page stays open, with any referrer", async () => {
  const landing = '/shop/fish?colour=c1&brand=b1&utm_source=newsletter';
  const [{ rules }] = await trapsIn([
    ...SHOP,
    requestLine({ path: landing, agent: 'browser', referrer: 'https://mail.example/' }),
  ]);
  expect(closedBy(rules, [landing, '/shop/fish?colour=c1&brand=b1'])).toEqual([]);
});

test("a visitor's values that a crawler hands on are in no example", async () => {
  const [{ example }] = await trapsIn(linesOf(VARIANTS.map((path) => path.replace('?', '?name=JaneDoe&'))));
  expect(example).toMatch(/^\/shop\/fish\?name=…&\w+=[bcs]\d/);
});

describe('the command', () => {
  const ROBOTS = 'User-agent: *\r\nDisallow: /cart/\r\n\r\nUser-agent: GPTBot\r\nDisallow: /members/\r\n';
  const files = { 'access.log': SHOP.join('\n'), 'robots.txt': ROBOTS, 'quiet.log': SHOP[0] };
  const run = async (...args) => {
    const cwd = scratchFolder(files);
    return { cwd, ...(await robotsproof(['logs', ...args], { cwd })) };
  };

  test('saves a patch that reaches every group, and spares crawlers for ads', async () => {
    const { cwd, status } = await run(
      'access.log',
      '--robots',
      'robots.txt',
      '--patch',
      'p.patch',
      '--new-file',
      'new.txt',
    );
    execFileSync('git', ['apply', 'p.patch'], { cwd, stdio: 'pipe' });
    const text = readFileSync(join(cwd, 'robots.txt'), 'utf8');
    expect([status, text]).toEqual([0, readFileSync(join(cwd, 'new.txt'), 'utf8')]);
    const mayFetch = ['GPTBot', 'Googlebot', 'AdsBot-Google'].map((agent) => parse(text).isAllowed(VARIANTS[2], agent));
    expect(mayFetch).toEqual([false, false, true]);
  });

  test('writes no file where there is no trap', async () => {
    const { cwd, stderr } = await run('quiet.log', '--robots', 'robots.txt', '--patch', 'p.patch');
    expect([existsSync(join(cwd, 'p.patch')), stderr]).toEqual([false, expect.stringContaining('No edit is proposed')]);
  });

  test.each([
    [['--patch', 'p.patch'], 'give that with --robots'],
    [['--robots', 'robots.txt', '--new-file', 'robots.txt'], 'one of the inputs'],
    [['--robots', 'robots.txt', '--patch', '-'], 'need a file'],
  ])('refuses %j', async (flags, cause) =>
    expect(await run('access.log', ...flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) }),
  );

  test('finds a sitemap that robots.txt does not name', async () => {
    const { origin } = await startSite({
      '/robots.txt': ROBOTS,
      '/sitemap_index.xml': '<urlset><url><loc>/a</loc></url></urlset>',
    });
    const { stdout } = await run('quiet.log', '--robots', origin, '--format', 'json');
    expect(JSON.parse(stdout).sections).toMatchObject([{ listed: 1 }]);
  });

  test("takes a site's sitemaps as the list, and names one that is missing", async () => {
    const routes = {};
    const { origin } = await startSite(routes);
    const xml = (list, item, paths) =>
      `<${list}>${paths.map((path) => `<${item}><loc>${origin}${path.replaceAll('&', '&amp;')}</loc></${item}>`).join('')}</${list}>`;
    const listed = '/shop/fish?colour=c1&brand=b1';
    Object.assign(routes, {
      '/robots.txt': `Sitemap: ${origin}/index.xml`,
      '/index.xml': xml('sitemapindex', 'sitemap', ['/pages.xml.gz', '/gone.xml']),
      '/pages.xml.gz': { body: gzipSync(xml('urlset', 'url', [...PAGES, listed])) },
      '/gone.xml': { status: 404 },
    });
    const { stdout, stderr } = await run('access.log', '--robots', origin, '--format', 'json');
    const { traps, sections } = JSON.parse(stdout);
    expect(logText(JSON.parse(stdout))).toContain('The list lacks pages, since 1 sitemap could not be read');
    expect(sections).toMatchObject([
      { path: '/shop/', listed: 4 },
      { path: '/', listed: 1 },
    ]);
    expect(closedBy(traps[0].rules, [listed, VARIANTS[2]])).toEqual([VARIANTS[2]]);
    expect(stderr).toContain('/gone.xml cannot be read');
  });
});
