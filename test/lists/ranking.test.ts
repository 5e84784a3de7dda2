import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare, parse, rankChanges } from '../../src/index.ts';
import { comparisonMarkdown, comparisonText, UNPAINTED } from '../../src/report.ts';

const BEFORE = 'User-agent: *\nDisallow: /old\n';
const AFTER = 'User-agent: *\nDisallow: /few\nDisallow: /many\nDisallow: /none\n';
const logged = (requests) => async (count) => {
  for (const [token, path] of requests) count({ token, path });
};

test('changes are ranked by the URLs that they hit, each counted once', async () => {
  const { ranking } = await rankChanges(BEFORE, AFTER, { urls: ['/', '/few', '/many/1', '/many/2', '/old'] });
  expect(ranking).toMatchObject({ total: { urls: 5, requests: null }, hits: { urls: 4, requests: null } });
  expect(ranking.changes.map(({ path, hits, examples }) => [path, hits.urls, examples])).toEqual([
    ['/many', 2, ['/many/1', '/many/2']],
    ['/few', 1, ['/few']],
    ['/old', 1, ['/old']],
    ['/none', 0, []],
  ]);
});

test('a request counts only where its own crawler is changed for, and shows no value of its query', async () => {
  const requests = logged([
    ['GPTBot', '/a?token=secret'],
    ['GPTBot', '/old'],
    ['Googlebot', '/a'],
  ]);
  const ranked = await rankChanges(BEFORE, `${BEFORE}\nUser-agent: GPTBot\nDisallow: /\n`, { requests });
  expect(ranked.ranking).toMatchObject({
    total: { requests: 3 },
    changes: [{ wholeSite: true, hits: { requests: 1 } }],
  });
  for (const shown of [JSON.stringify(ranked), comparisonText(ranked, UNPAINTED), comparisonMarkdown(ranked)]) {
    expect(shown).toContain('/a?token=');
    expect(shown).not.toContain('secret');
  }
});

test('every request whose verdict changes falls under exactly one change', () => {
  const tokens = ['Googlebot', 'GPTBot', 'bingbot', 'YandexBot'];
  const piece = fc.string({ unit: fc.constantFrom('a', 'b', '*'), maxLength: 3 });
  const rule = fc
    .tuple(fc.constantFrom('Allow: /', 'Disallow: /'), piece, fc.constantFrom('', '$'))
    .map((parts) => parts.join(''));
  const line = fc.oneof(
    { arbitrary: rule, weight: 4 },
    fc.constantFrom('*', ...tokens).map((name) => `User-agent: ${name}`),
  );
  const file = fc.array(line, { maxLength: 7 }).map((lines) => `User-agent: *\n${lines.join('\n')}`);
  const paths = ['', 'a', 'b', 'aa', 'ab', 'ba', 'bb', 'aab', 'bab', 'abba', 'c'].map((rest) => `/${rest}`);
  const all = tokens.flatMap((token) => paths.map((path) => [token, path]));
  return fc.assert(
    fc.asyncProperty(file, file, async (before, after) => {
      const { ranking } = await rankChanges(before, after, { requests: logged(all) });
      const [old, current] = [parse(before), parse(after)];
      const changed = all.filter(([token, path]) => old.isAllowed(path, token) !== current.isAllowed(path, token));
      const counted = ranking.changes.reduce((sum, { hits }) => sum + hits.requests, 0);
      expect([ranking.hits.requests, counted]).toEqual([changed.length, changed.length]);
    }),
    { numRuns: 100 },
  );
});

test('in Markdown, text from the files stands only in code spans', () => {
  const hostile = '@team[x](//evil.example)';
  const after = `User-agent: @team\nUser-agent: *\nDisallow: /${hostile}\nSitemap: https://a.example/\`\`<img>${hostile}\n`;
  const markdown = comparisonMarkdown(compare('', after));
  expect(markdown).toContain(hostile);
  expect(markdown.replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, '')).not.toMatch(/evil|img|@|`/);
  expect(comparisonMarkdown(compare(BEFORE, BEFORE))).toBe('**These behave alike for every crawler and URL.**');
});

test("a crawler's requests are judged in its own dialect", async () => {
  const requests = logged(['/a', '/ba'].flatMap((path) => ['YandexBot', 'GPTBot'].map((token) => [token, path])));
  const { ranking } = await rankChanges('User-agent: *\nDisallow: /*a\nAllow: /a', '', { requests });
  expect(ranking.hits.requests).toBe(3);
});

test('the hits of a line with several rivals stand under one change', async () => {
  const before = 'User-agent: *\nAllow: /a\nAllow: /b\n';
  const { ranking } = await rankChanges(before, `${before}Disallow: /*.pdf`, {
    urls: new Set(['/a.pdf', '/b.pdf', '/c.pdf']),
  });
  expect(ranking.changes[0].hits.urls).toBe(3);
});
