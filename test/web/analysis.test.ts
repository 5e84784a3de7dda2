import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { crawlers, generate, parse } from '../../src/index.ts';
import { readUrls } from '../../src/lists/read-urls.ts';
import { verdictCsv, verdictTable } from '../../src/report/url-table.ts';
import { chooseLanguage } from '../../src/web/app/views.ts';
import { EMPTY_FORM, isBlocked, policyJson, previewOf, toForm, withTicks } from '../../src/web/generate/form.ts';
import { tokensOf } from '../../src/web/ui/syntax.ts';
import { urlset } from '../support/site.ts';

const URLS = ['https://example.com/a', 'https://example.com/blåbær'];
const asFile = (content) => new File([content], 'list');

describe('lists of URLs', () => {
  test.each([
    ['lines', URLS.join('\n')],
    ['a mark, CRLF, blank lines and spaces', `\uFEFF ${URLS[0]} \r\n\r\n${URLS[1]}\r\n`],
    ['a spreadsheet', `Address;Status\r\n"${URLS[0]}";200\r\n${URLS[1]};200`],
    ['a sitemap', urlset(URLS)],
    ['a sitemap with a mark and no declaration', `\uFEFF\n${urlset(URLS).replace(/<\?.*?\?>/, '')}`],
    ['a gzipped sitemap', gzipSync(urlset(URLS))],
    ['a gzipped list', gzipSync(URLS.join('\n'))],
  ])('%s', async (_kind, content) => {
    expect(await readUrls(asFile(content))).toEqual({
      kind: 'urls',
      urls: URLS,
      hasSeveralHosts: false,
      unreadable: null,
    });
  });

  test('nothing is passed over in silence', async () => {
    expect(await readUrls('/a\nnot a url\nhttp://[\nhttps://a.example/\nhttps://b.example/')).toMatchObject({
      hasSeveralHosts: true,
      unreadable: { count: 2, first: 'not a url' },
    });
    const index = '<sitemapindex><sitemap><loc>https://example.com/1.xml</loc></sitemap></sitemapindex>';
    expect(await readUrls(index)).toEqual({ kind: 'index', first: 'https://example.com/1.xml' });
    expect(await readUrls(asFile(Buffer.from(URLS[1], 'latin1')))).toEqual({ kind: 'not-text' });
    await expect(readUrls('<!doctype html><p>Hello')).rejects.toMatchObject({ code: 'not-a-sitemap' });
    await expect(readUrls(urlset(URLS).slice(0, -20))).rejects.toMatchObject({ code: 'sitemap-cut-short' });
  });
});

test("the table has the library's verdict in every cell", () => {
  const agents = [...crawlers.map(({ token }) => token), 'Unheard-Of', '*'];
  const line = fc.constantFrom(
    ...['*', 'Googlebot', 'GPTBot', 'msnbot', 'Unheard-Of'].map((name) => `User-agent: ${name}`),
    ...['Disallow: /', 'Disalow: /a', 'Allow: /a/index.html', 'Disallow: /%62'],
  );
  const urls = ['/', '/a/', '/b', '/robots.txt'];
  fc.assert(
    fc.property(fc.array(line, { maxLength: 8 }), (lines) => {
      const robots = parse(lines.join('\n'));
      expect(verdictTable(lines.join('\n'), urls, agents).map((column) => [...column])).toEqual(
        agents.map((agent) => urls.map((url) => Number(robots.isAllowed(url, agent)))),
      );
    }),
  );
});

test('the CSV quotes its cells, and holds no formula', async () => {
  const csv = await verdictCsv('User-agent: *\nDisallow: /a', ['/a,"b"'], ['=1+1']).text();
  expect(csv).toBe('url,\'=1+1\n"/a,""b""",disallowed\n');
});

test.each([
  [['', 'nb-NO'], 'nb'],
  [['', 'nn'], 'nb'],
  [['', 'sv', 'da-DK', 'en'], 'da'],
  [['en', 'da'], 'en'],
  [['constructor', 'fr'], 'en'],
])('the language for %j is %s', (tags, language) => {
  expect(chooseLanguage(tags)).toBe(language);
});

test('the colours of a line never overlap or leave it', () => {
  const parts = fc.constantFrom('User-agent:', 'Allow :', 'disallow:', 'Sitemap:', ' ', '#', '*', '$', '/a', '\t');
  fc.assert(
    fc.property(fc.string({ unit: parts }), (line) => {
      const edges = [0, ...tokensOf(line).flatMap(({ from, to }) => [from, to]), line.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      expect(tokensOf(line).filter(({ from, to }) => from === to)).toEqual([]);
    }),
  );
});

test('a tick does what it shows, and a saved form means the same when it is loaded', () => {
  const token = fc.constantFrom('Googlebot', 'Googlebot-Image', 'Applebot', 'GPTBot', 'OAI-SearchBot', 'AdsBot-Google');
  const start = fc.record({
    site: fc.constantFrom('open', 'shop'),
    ai: fc.constantFrom('welcome', 'cite', 'refuse'),
    namesAiSearch: fc.boolean(),
    rules: fc.record({ default: fc.constantFrom('allow', 'block'), allow: fc.constantFrom([''], ['/public/']) }),
  });
  fc.assert(
    fc.property(start, fc.array(fc.tuple(token, fc.boolean()), { maxLength: 4 }), (chosen, clicks) => {
      let form = { ...EMPTY_FORM, ...chosen };
      for (const [name, blocked] of clicks) {
        form = withTicks(form, [name], blocked);
        expect(isBlocked(previewOf(form), name)).toBe(blocked);
      }
      const saved = JSON.parse(policyJson(form));
      expect([generate(saved).text, previewOf(toForm(saved)).text]).toEqual(Array(2).fill(previewOf(form).text));
    }),
    { numRuns: 60 },
  );
});
