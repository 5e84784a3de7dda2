import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createPatch } from '../../src/edit/patch.ts';
import { applyPreset, compare, fix, lint, repair } from '../../src/index.ts';
import { CLOUDFLARE_BLOCK, messyFile } from '../support/arbitraries.ts';
import { scratchFolder } from '../support/cli.ts';

const all = (...rules) => `User-agent: *\n${rules.join('\n')}\n`;

describe('by default', () => {
  test.each([
    ['a typo that Google already forgives', all('  Disalow:/a  # old'), all('  Disallow:/a  # old')],
    ['a missing colon', 'User-agent *\nDisallow /a', 'User-agent: *\nDisallow: /a'],
    [
      'a list of names',
      'User-agent: GPTBot, CCBot\nDisallow: /\n',
      'User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /\n',
    ],
    [
      'a misspelt name, which stays',
      'User-agent: Claude-Bot\nDisallow: /\n',
      'User-agent: Claude-Bot\nUser-agent: ClaudeBot\nDisallow: /\n',
    ],
    ['a signal', all('Content-Signal: ai-train=n', 'Allow: /'), all('Content-Signal: ai-train=no', 'Allow: /')],
    ['a bare sitemap', 'https://example.com/sitemap.xml\n', 'Sitemap: https://example.com/sitemap.xml\n'],
    [
      'with a BOM and mixed line ends',
      '\uFEFFUser-agent: *\r\nDisalow: /a\nDisalow: /b',
      '\uFEFFUser-agent: *\r\nDisallow: /a\nDisallow: /b',
    ],
  ])('repairs %s', (_, before, after) => expect(fix(before).text).toBe(after));

  test.each([
    ['a path without its slash', all('Disallow: products/'), 'path-not-rooted:2'],
    ['a list of paths', all('Disallow: /a, /b'), 'path-list:2'],
    ['a typo that Google does not forgive', all('Disallop: /a'), 'misspelt-field:2'],
    ['a misspelt Allow', all('Disallow: /a', 'Alow: /a/b'), 'misspelt-field:3'],
    [
      'groups that run together',
      'User-agent: Slurp\nCrawl-delay: 1\n\nUser-agent: Bad\nDisallow: /\n',
      'groups-run-together:1',
    ],
    ['a name that would shut Bing out', 'User-agent: bing-bot\nDisallow: /\n', 'misspelt-agent:1'],
  ])('only offers to repair %s', (_, text, id) => {
    const result = fix(text);
    expect(result).toMatchObject({ text, patch: null, changes: [], offered: [{ id }] });
    expect(fix(text, { accept: [id] }).changes).toEqual(result.offered[0].changes);
    expect(result.offered[0].changes).not.toEqual([]);
  });

  test.each([
    'User-agent: __usage_ai_training\nAllow: /',
    'User-agent: GPTBot, __usage_ai-training\nDisallow: /private/',
    all('Content-Signal ai-train=yes', 'Allow: /'),
    all('Content-Signal: search=false', 'Allow: /'),
    'User-agent: Bing-bot\nDisallow: /\nAllow: /ads.txt',
    'User-agent: Bing-bot\nDisallow: /\nAllow: /blog/',
  ])('gives no consent and costs no search: %j', (text) => {
    expect(fix(text).patch).toBeNull();
    expect(fix(text).offered).toHaveLength(1);
  });

  test('reads a written \\n as the line break that was meant', () => {
    expect(fix('User-agent: *\\nDisallow: /a\\n', { accept: ['unreadable-line'] }).text).toBe(
      'User-agent: *\nDisallow: /a',
    );
  });

  test('never turns DisallowAITraining into a block for all', () => {
    expect(fix(all('DisallowAITraining: /'), { accept: ['misspelt-field'] }).patch).toBeNull();
  });

  test("leaves a CDN's block alone", () => {
    expect(fix(CLOUDFLARE_BLOCK + all('Disalow: /a')).text).toBe(CLOUDFLARE_BLOCK + all('Disallow: /a'));
  });

  test('changes nothing for Googlebot, opens nothing, and a second run does nothing', () => {
    fc.assert(
      fc.property(messyFile, (text) => {
        const result = fix(text);
        expect(result.changes).toEqual(compare(text, result.text).changes);
        expect(
          result.changes.filter(({ agents, after }) => after === 'allowed' || agents.includes('Googlebot')),
        ).toEqual([]);
        expect(result.text.match(/#.*/g)).toEqual(text.match(/#.*/g));
        expect(fix(result.text).patch).toBeNull();
      }),
    );
  });
});

test('one offer can be accepted, or all of a kind', () => {
  const text = all('Disallow: a/', 'Disallow: b/');
  expect(fix(text, { accept: ['path-not-rooted:3'] }).text).toBe(all('Disallow: a/', 'Disallow: /b/'));
  expect(fix(text, { accept: ['path-not-rooted'] }).text).toBe(all('Disallow: /a/', 'Disallow: /b/'));
  expect(() => fix(text, { accept: ['path-not-roted'] })).toThrow('Did you mean "path-not-rooted"?');
  expect(() => fix(text, { accept: ['path-not-rooted:9'] })).toThrow('not on offer');
});

test.each([
  ['HTML', '<html><body>Hello</body></html>'],
  ['UTF-16', Buffer.from('\uFEFFUser-agent: *', 'utf16le')],
  ['not valid UTF-8', Buffer.from('# café', 'latin1')],
  ['500 KiB', '#'.repeat(512_001)],
])('input is refused as %s', (cause, input) => {
  expect(() => fix(input)).toThrow(cause);
  expect(() => applyPreset(input, 'shop')).toThrow(cause);
});

describe.each([
  ['git', ['apply', '-']],
  ['patch', ['-p1', '--binary', '--silent']],
])('%s accepts the patch', (program, args) => {
  const many = (field) => all(...Array.from({ length: 1500 }, (_, index) => `${field}: /${index}`));
  test.each([
    [
      'CRLF and a BOM',
      '\uFEFFUser-agent: *\r\nDisallow: /a\r\n',
      '\uFEFFUser-agent: b\r\nDisallow: /a\r\nDisallow: /b\r\n',
    ],
    ['no last line break', 'User-agent: *\nDisallow: /a', 'User-agent: *\nDisallow: /a\nDisallow: /b'],
    ['CR alone', 'User-agent: *\rDisallow: /a\r', 'User-agent: *\rDisallow: /b\r'],
    ['an empty file', '', all('Disallow: /a')],
    ['no file', null, all('Disallow: /a')],
    ['very many edits', many('Disalow').trimEnd(), many('Disallow')],
  ])('%s', (_, before, after) => {
    const cwd = scratchFolder(before === null ? {} : { 'robots.txt': before });
    execFileSync(program, args, { cwd, input: createPatch(before, after), stdio: 'pipe' });
    expect(readFileSync(join(cwd, 'robots.txt'), 'utf8')).toBe(after);
  });
});

test('a repair that would take the file over the limit is refused', () => {
  const text = all('Disallow: a').padEnd(512_000, '#');
  expect(() => fix(text, { accept: ['path-not-rooted'] })).toThrow(expect.objectContaining({ code: 'edit-too-large' }));
});

test('rules too intricate to reason about are said to be so, and get no unproved repair', () => {
  const pattern = (index) => [...index.toString(8).padStart(6, '0')].map((digit) => `*${'abcdefgh'[digit]}`).join('');
  const rules = Array.from(
    { length: 4000 },
    (_, index) => `${index % 2 ? 'Allow' : 'Disallow'}: /${pattern(index * 61)}`,
  );
  expect(lint(all(...rules)).map(({ code }) => code)).toContain('checks-incomplete');
  const edits = rules.map((rule, index) => ({ line: index + 2, action: 'replace', lines: [`${rule}*z`] }));
  expect(() => repair(all(...rules), { repair: edits })).toThrow(expect.objectContaining({ code: 'edit-not-proved' }));
});
