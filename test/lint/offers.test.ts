import { describe, expect, test } from 'vitest';
import { fix, lint, parse, repair } from '../../src/index.ts';
import { lintAnnotations, lintSarif, lintText, repairsText, UNPAINTED } from '../../src/report.ts';

const all = (...rules) => `User-agent: *\n${rules.join('\n')}\n`;
const linted = (content) => [{ source: 'robots.txt', content, findings: lint(content) }];
const GOOGLE_HEADER = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';

test.each([
  ['a rule for a subdomain', all('Disallow: https://old.hosting.example/governor')],
  ["a host that is not the sitemap's", all('Disallow: https://b.example/x', 'Sitemap: https://a.example/s.xml')],
  ['a link that a site builder hid', all('Disallow: /https://a.example/x')],
  ['a part of a page', all('Disallow: https://a.example/x#top')],
  ['a word for a path', all('Disallow: none')],
  ['a stray space', all('Disallow: / forms/')],
  ['a placeholder', all('Disallow: /{id}/')],
  ['garbled text', all('Disallow: /Ð¿Ñ\u0080Ð¾')],
  ["a tool that borrows Googlebot's header", `User-agent: ${GOOGLE_HEADER} https://tool.example/bot\nDisallow: /a`],
  ['a name with no rules', 'User-agent: bing\nCrawl-delay: 1'],
  ['a stray rule for the whole site', 'Disallow: /'],
  ['the rules of a name that was commented out', '# User-agent: BadBot\nDisallow: /a'],
  ['a block that has slipped into the group for all', all('Disallow: /a', 'Disallow: / User-agent: BadBot')],
])('no repair is offered for %s', (_, text) => {
  expect(fix(text)).toMatchObject({ patch: null, offered: [] });
});

test.each([
  ['the only host', all('Disallow: https://www.a.example/x'), '+Disallow: /x'],
  ["the sitemap's host", all('Disallow: https://b.a.example/x', 'Sitemap: https://b.a.example/s.xml'), '+Disallow: /x'],
  ["Googlebot's own header", `User-agent: ${GOOGLE_HEADER}\nDisallow: /a`, '+User-agent: Googlebot'],
])('a repair is offered for %s', (_, text, added) => expect(fix(text).offered[0].lines).toContain(added));

test("the site's address tells which host is its own", () => {
  const repairs = (site) => lint(all('Disallow: https://b.a.example/x'), { site }).map((found) => 'repair' in found);
  expect([repairs('https://b.a.example/'), repairs('https://a.example/')]).toEqual([[true], [false]]);
});

test('a URL with an invisible character stays closed beside its plain spelling', () => {
  const { text, offered } = fix(all('Disallow: /a\u200Bb/\u200B'), { accept: ['invisible-character'] });
  expect(['/a%E2%80%8Bb/%E2%80%8B', '/ab/'].map((path) => parse(text).isAllowed(path, 'Bot'))).toEqual([false, false]);
  expect([offered, lint(text)]).toEqual([[], []]);
});

test('an offer shows its lines, and who gains or loses what', () => {
  const text = repairsText(fix(all('Disallow: shop/', 'Content-Signal: ai-train=true')), UNPAINTED);
  expect(text).toMatch(/-Disallow: shop\/\n +\+Disallow: \/shop\/\n +Effect: Googlebot.* lose access to .* \/shop\//);
  expect(text).toMatch(/Effect: Content-Signal .* to "ai-train=yes"/);
});

test.each([
  'Sitemap: https://u:s3cret@a.example/s.xml',
  'Sitemap https://u:s3cret#x@a.example/s.xml',
  'https://u:s3cret@a.example/sitemap.xml',
  'Disallow: https://u:s3cret@a.example/x',
])('the password in %j is never repeated', (line) => {
  const results = linted(all(line));
  expect(results[0].findings).toMatchObject([{ code: 'password-exposed' }]);
  const shown = [results[0].findings, lintText(results, UNPAINTED), fix(all(line)).offered];
  expect(JSON.stringify(shown)).not.toContain('s3cret');
});

describe('a file over 500 KiB', () => {
  const rules = Array.from({ length: 600 }, (_, index) => `Disallow: /${index}/${'a'.repeat(500)}`);
  const text = all('Disallow: a/', ...rules.flatMap((rule) => [rule, rule]));

  test('shrinks, and the rules that crawlers then reach are reported', () => {
    const result = fix(text, { accept: ['rule-has-no-effect'] });
    expect(result.text === all('Disallow: a/', ...rules)).toBe(true);
    expect(result.changes.some(({ path, after }) => path.startsWith('/599/') && after === 'disallowed')).toBe(true);
  });

  test('keeps its unread part, and gets no repair that makes it longer', () => {
    const repairable = lint(text).filter((found) => 'repair' in found);
    expect(new Set(repairable.map(({ code }) => code))).toEqual(new Set(['rule-has-no-effect']));
    expect(repair(text, repairable[0]).text === text.replace(`${rules[0]}\n`, '')).toBe(true);
  });
});

test('one rule that is repeated past 500 KiB shrinks to one', () => {
  const rule = `Disallow: /${'a'.repeat(100)}`;
  expect(fix(all(...Array(6000).fill(rule)), { accept: ['rule-has-no-effect'] }).text === all(rule)).toBe(true);
});

test('no repair is made unasked that opens something to Bing', () => {
  // With its colon, the Crawl-delay would part the two names for Bing.
  const result = fix('User-agent: bingbot\nCrawl-delay 5\nUser-agent: BadBot\nDisallow: /\n');
  expect(result).toMatchObject({ patch: null, offered: [{ id: 'missing-colon:2', changes: [{ after: 'allowed' }] }] });
});

test('SARIF and annotations give the columns, and keep brackets as text', () => {
  const results = linted(all('Disallow: a\\[b](c){0}'));
  const [{ message, locations }] = lintSarif(results).runs[0].results;
  expect(message.text).toContain('"a\\\\\\[b\\](c){{0}}"');
  expect(locations[0].physicalLocation.region).toEqual({ startLine: 2, startColumn: 11, endColumn: 22 });
  expect(lintAnnotations(results)).toContain('line=2,title=path-not-rooted,col=11,endColumn=22::');
});
