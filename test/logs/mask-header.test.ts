import { createRequire } from 'node:module';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskBotName, maskHeader } from '../../src/logs/mask-header.ts';

test.each([
  'curl/8.5.0',
  'Screaming Frog SEO Spider/19.2',
  'Hatena::Fetcher/0.01',
  'Mozilla/5.0 (compatible; MJ12bot/v1.4.8; http://mj12bot.com/)',
  'Mozilla/5.0 (compatible; New Reader; +https://example.org/about/reader.html)',
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Safari/537.36 Looker',
  'Mozilla/5.0 (Windows NT 10.0; rv:128.0) Gecko/20100101 Firefox/128.0 NewBot 1.2',
])('%s is kept', (header) => expect(maskHeader(header)).toBe(header));

test.each([
  [
    'WordPress/6.4; https://blog.example; verifying pingback from 198.51.100.77',
    'WordPress/6.4; …; verifying pingback from …',
  ],
  ['SomeApp/2.1 (user 4711; device 9F1C22AB)', 'SomeApp/2.1 (user …; device …)'],
  ['FeedBot/1.0 (key=hunter; hunter@b.example)', 'FeedBot/1.0 (key=…; …@b.example)'],
  ['NewBot/1.0 (+https://newbot.example/about?key=7f3a)', 'NewBot/1.0 (+https://newbot.example/about?…)'],
  ['NewBot/1.0 (+https://ann:pw@newbot.example/users/ann)', 'NewBot/1.0 (+https://newbot.example/users/…)'],
  ['NewBot/1.0 (+http://198.51.100.77/bot)', 'NewBot/1.0 (…)'],
  ['NewBot/1.0 (ann [at] b.example)', 'NewBot/1.0 (…@b.example)'],
  ['Reader/3.0 (12 subscribers; feed-id=8812345)', 'Reader/3.0 (… subscribers; feed-id=…)'],
  ['App/1.0 (Ann Lee; Åse; 59.91,10.75)', 'App/1.0 (…; …; …,…)'],
  ['App/1.0 user/ann', 'App/1.0 user/…'],
  ['App/1.0 (ann/4711)', 'App/1.0 (…)'],
  ['App 1.0 ann', 'App 1.0 …'],
  ['App for Ann Talbot', 'App for …'],
  ['App-3f2504e0-4f89-11d3-9a0c-0305e82c3301/1.0', 'App-…'],
  ["Mozilla/5.0 (Linux; Ann's Pixel) NewBot/1.0", 'Mozilla/5.0 (Linux; …) NewBot/1.0'],
])('%s is shown as %s', (header, shown) => expect(maskHeader(header)).toBe(shown));

test('an address or an id is masked wherever it stands', () => {
  const places = ['#', 'App #', 'App/#', 'App-#/1.0', 'App/1.0 (#)', 'App/1.0 [#]:80', 'App/1.0 #/2.0', 'App/1.0 a=#'];
  const inUrls = ['Bot (+https://#/)', 'Bot (+https://bot.example/#)', 'Bot (+https://bot.example/?#)', 'Bot (a@#)'];
  const secrets = [
    '198.51.100.77',
    '2001:db8::77',
    'fe80::db8',
    '::ffff:198.51.100.77',
    '3f2504e0-4f89-11d3-9a0c-0305e82c3301',
    'k7Qx2Zp9Lm4T',
    '47114711',
  ];
  const shown = [...places, ...inUrls].flatMap((place) => secrets.map((one) => maskHeader(place.replace('#', one))));
  expect(shown.filter((text) => /198|77|db8|fe80|3f25|0305|Qx2|4711/.test(text))).toEqual([]);
});

test('a long header is not cut in the middle of a mail address', () => {
  expect(maskHeader(`${'Bot '.repeat(149)}hunter@b.example`)).toMatch(/Bot …$/);
});

test("a name loses what its header's mask hides", () => {
  expect(maskBotName('NewBot')).toBe('NewBot');
  expect(maskBotName('Scanner 198.51.100.77')).toBe('Scanner …');
  expect(maskBotName('NewBot ann', 'NewBot ann@b.example (beta)')).toBe('NewBot …');
});

test('nearly all published crawlers are still known by their masked headers', () => {
  const published = createRequire(import.meta.url)('crawler-user-agents');
  const isKnown = published.flatMap(({ pattern, instances }) =>
    instances.map((header) => new RegExp(pattern).test(maskHeader(header))),
  );
  expect(isKnown.filter(Boolean).length / isKnown.length).toBeGreaterThan(0.95);
});

test('a hostile header is quickly masked, and leaves no control character', () => {
  const piece = fc.string({ unit: fc.constantFrom(...'aB1 (+./:=@-\x1b', 'http://', 'bot'), minLength: 1 });
  fc.assert(
    fc.property(piece, (text) => !maskHeader(text.repeat(20_000)).includes('\x1b')),
    { numRuns: 300, interruptAfterTimeLimit: 5000, markInterruptAsFailure: true },
  );
});
