import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare, generate, importPolicy, parse, parsePolicy, policyJson } from '../../src/index.ts';
import { allPaths, textOf } from '../support/arbitraries.ts';

const file = (...lines) => `${lines.join('\n')}\n`;

test('a file becomes a policy that says each thing once', () => {
  const text = file(
    '# Ours',
    'User-agent: *',
    'Allow: /',
    'Disallow: /blåbær/',
    'Crawl-delay: 2',
    '',
    'User-agent: BINGBOT/2.0',
    'Disallow: /blåbær/',
    'Disallow: /search',
    'Crawl-delay: 2',
    '',
    'User-agent: GPTBot',
    'Disallow: /',
    '',
    'User-agent: Yahoo! Slurp',
    'Disallow: /*',
    '',
    'User-agent: Own',
    'Disallow:',
    '',
    'Sitemap: https://a.example/s.xml',
  );
  const { policy, leftOut } = importPolicy(text);
  expect(policy).toEqual({
    version: 1,
    disallow: ['/blåbær/'],
    crawlDelay: 2,
    groups: [
      { agents: ['bingbot'], disallow: ['/search'] },
      { agents: ['GPTBot', 'Yahoo! Slurp'], default: 'block' },
      { agents: ['Own'], inherit: false },
    ],
    sitemaps: ['https://a.example/s.xml'],
  });
  expect(leftOut).toEqual([]);
  expect(compare(text, generate(policy).text).verdict).toBe('same');
});

test.each([
  {},
  { presets: ['block-all'] },
  { presets: ['shop', 'no-ai'], disallow: ['/account/'] },
  { presets: ['no-ai-training', 'allow-ai-search'], contentSignal: { 'ai-train': 'no' }, contentUsage: true },
  { presets: ['allow-ai-search'], default: 'block' },
  { groups: [{ purposes: ['seo'], operators: ['OpenAI'], agents: ['Own'], default: 'block' }] },
  { license: 'https://a.example/license.xml' },
])('the file of %j gives that policy back', (policy) => {
  const imported = importPolicy(generate(policy).text);
  expect([imported.policy, imported.leftOut]).toEqual([{ version: 1, ...policy }, []]);
});

test('a preset that is only nearly right is not used', () => {
  const { text } = generate({ presets: ['no-ai-training'] });
  expect(importPolicy(text.replace('User-agent: GPTBot\n', '')).policy.presets).toBeUndefined();
  expect(
    importPolicy(text.replace('Allow: /', 'Content-Signal: ai-train=yes\nAllow: /')).policy.presets,
  ).toBeUndefined();
});

test("a crawler that borrows another's group, or reads a line that others skip, gets what it had", () => {
  const { policy } = importPolicy(file('User-agent: Googlebot', 'Disallow: /a', 'Disalow: /b'));
  expect(policy.groups).toEqual([
    { agents: ['Googlebot'], disallow: ['/a', '/b'] },
    { agents: ['Applebot'], disallow: ['/a'] },
  ]);
});

test('names in one group keep their own delays', () => {
  const text = file('User-agent: One', 'Crawl-delay: 1', 'User-agent: Two', 'Crawl-delay: 2', 'Disallow: /a');
  expect(importPolicy(text).policy.groups).toEqual([
    { agents: ['One'], disallow: ['/a'], crawlDelay: 1 },
    { agents: ['Two'], disallow: ['/a'], crawlDelay: 2 },
  ]);
});

test('what a policy cannot hold is listed, without a password', () => {
  const lost = [
    'Disallow: /stray',
    'Disallow: admin',
    'Disallow: /my files',
    'Noindex: /b',
    'Crawl-delay: 100000',
    'Content-Signal: /a ai-train=no',
    'Content-Usage: train-ai=n',
    'Host: a.example',
    'Sitemap: /s.xml',
    'Sitemap: https://u:pw@a.example/s.xml',
  ];
  const { policy, leftOut, findings } = importPolicy(file(lost[0], 'User-agent: *', 'Disallow: /a', ...lost.slice(1)));
  expect(policy).toEqual({ version: 1, disallow: ['/a'] });
  expect(leftOut.map(({ text }) => text)).toEqual(lost.map((text) => text.replace('u:pw', '***')));
  expect(findings).toContainEqual(expect.objectContaining({ code: 'path-not-rooted', line: leftOut[1].line }));
});

test.each([
  [
    'that dialects read apart',
    file('User-agent: *', 'Disalow: /a'),
    'Line 2 decides it. Crawlers read this file in different ways',
  ],
  ['with a name that no policy may have', file('User-agent: GT::WWW', 'Disallow: /'), 'such a name'],
  [
    'with a rule that no policy may have',
    file('User-agent: *', 'Disallow: /https://a.example/b'),
    'cannot hold that rule',
  ],
  ['that is a web page', '<!doctype html><p>Not found', 'HTML'],
  ['past the size limit', `User-agent: *\n${'Disallow: /a\n'.repeat(50_000)}`, 'over 500 KiB'],
  [
    'that is too intricate',
    file(
      ...Array.from({ length: 2000 }, (_, at) => `User-agent: bot-${at}`),
      'Disallow: /a\n'.repeat(5000),
      ...Array.from({ length: 2000 }, (_, at) => `User-agent: bot-${at}\nDisallow: /${at}`),
    ),
    'too intricate',
  ],
])('a file %s is refused', (_, text, words) => {
  expect(() => importPolicy(text)).toThrow(words);
});

test('any well-spelt file imports, and its saved policy gives every crawler the same verdicts', () => {
  const names = [
    '*',
    'Googlebot',
    'Googlebot-Image',
    'Applebot',
    'AdsBot-Google',
    'bingbot',
    'GPTBot',
    'Own',
    '__usage_ai-training',
  ];
  const rule = fc
    .tuple(fc.constantFrom('Allow: /', 'Disallow: /'), textOf(['a', 'b', '*', '$'], 0, 2))
    .map((parts) => parts.join(''));
  const group = fc.tuple(
    fc.subarray(
      names.map((name) => `User-agent: ${name}`),
      { minLength: 1, maxLength: 2 },
    ),
    fc.subarray(['Crawl-delay: 1', 'Content-Signal: ai-train=no', 'Content-Signal: search=yes']),
    fc.array(rule, { minLength: 1, maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(group, { maxLength: 4 }), (groups) => {
      const text = file(...groups.flat(2));
      // A file that both refuses training and consents to it makes a contradictory policy.
      fc.pre(!(text.includes('ai-train=no') && text.includes('__usage')));
      const written = generate(parsePolicy(policyJson(importPolicy(text).policy))).text;
      const verdicts = (robots) =>
        names.flatMap((name) => allPaths(['a', 'b'], 2).map((path) => robots.isAllowed(path, name)));
      expect(verdicts(parse(written))).toEqual(verdicts(parse(text)));
      expect(compare(text, written).other).toEqual([]);
    }),
  );
});
