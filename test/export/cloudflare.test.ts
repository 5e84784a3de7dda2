import examples from 'crawler-user-agents';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crawlers, describeServerRules, exportServerRules, generate, isForAi, parse } from '../../src/index.ts';
import { BROWSERS } from '../guard/visitors.ts';
import { allPaths, smallRule } from '../support/arbitraries.ts';
import { evaluate } from './cloudflare-language.ts';

const cloudflare = (text) => exportServerRules(text, 'cloudflare');
const blocks = ({ text }, url, userAgent) => text !== '' && evaluate(text, { url, userAgent });
const senders = crawlers.filter(({ sendsRequests }) => sendsRequests);

test('it blocks exactly the URLs that the matcher closes', () => {
  const paths = allPaths(['a', 'b', '/', '?'], 3);
  fc.assert(
    fc.property(fc.array(smallRule, { maxLength: 6 }), fc.constantFrom('GPTBot', 'Google-Agent'), (lines, agent) => {
      const text = [`User-agent: ${agent}`, ...lines].join('\n');
      const [rules, robots] = [cloudflare(text), parse(text)];
      expect(paths.filter((url) => blocks(rules, url, agent))).toEqual(
        paths.filter((url) => !robots.isAllowed(url, agent)),
      );
    }),
  );
});

test.each([[['no-ai-training']], [['no-ai']], [['no-ai-training', 'allow-ai-search']]])(
  'with %j, every AI crawler has room, and each registered crawler gets what the file says',
  (presets) => {
    const { text } = generate({ presets });
    const rules = cloudflare(text);
    expect(rules.text.length).toBeLessThanOrEqual(4096);
    const blocked = senders.filter(({ token, userAgent }) => blocks(rules, '/', userAgent ?? token));
    expect(blocked).toEqual(
      senders.filter((crawler) => isForAi(crawler) && !parse(text).isAllowed('/', crawler.token)),
    );
    expect(blocks(rules, '/robots.txt?v=2', 'GPTBot')).toBe(false);
  },
);

test('it blocks no browser, and of the headers in crawler-user-agents only those of AI crawlers', () => {
  const rules = cloudflare('User-agent: *\nDisallow: /');
  const isAi = (header) => rules.refused.some((token) => new RegExp(`\\b${token}\\b`, 'i').test(header));
  const headers = [...BROWSERS, ...examples.flatMap(({ instances }) => instances)];
  expect(headers.filter((header) => blocks(rules, '/', header) && !isAi(header))).toEqual([]);
});

test('where room runs out, whole-site blocks and main crawlers are kept, and the rest are named', () => {
  const rules = cloudflare(generate({ presets: ['shop', 'no-ai-training'], disallow: ['/account/', '/*?sort='] }).text);
  const [{ reason, agents }] = rules.leftOut;
  expect(rules.text.trim().length).toBeLessThanOrEqual(4096);
  expect([reason, crawlers.filter(({ token, main }) => main && agents.includes(token))]).toEqual(['no-room', []]);
  expect(rules.refused).toContain('VelenPublicWebCrawler');
  expect(rules.partlyRefused.filter((token) => !blocks(rules, '/account/1', token))).toEqual([]);
  expect(describeServerRules(rules).join('\n')).toMatch(/on the paths.*OAI-SearchBot.*\n.*4,096 characters/);
});

test('rules that are too long for one expression are left out whole, never cut', () => {
  const lines = Array.from({ length: 500 }, (_, index) => `Allow: /open/${index}`);
  const rules = cloudflare(`User-agent: CCBot\nDisallow: /\nUser-agent: GPTBot\nDisallow: /\n${lines.join('\n')}`);
  expect(rules).toMatchObject({
    refused: ['CCBot'],
    partlyRefused: [],
    leftOut: [{ reason: 'no-room', agents: ['GPTBot'] }],
  });
});

test.each([
  ['/a") or ("', '/a") or ("'],
  ['/*a\\"*', '/xa\\"'],
  ['/*a%2A', '/xa*'],
  ['/a**b$', '/axb'],
  ['/bøker', '/b%C3%B8ker'],
])('the pattern %s stays text', (pattern, closed) => {
  const rules = cloudflare(`User-agent: GPTBot\nDisallow: ${pattern}`);
  expect([closed, '/xab/'].map((url) => blocks(rules, url, 'GPTBot'))).toEqual([true, false]);
});
