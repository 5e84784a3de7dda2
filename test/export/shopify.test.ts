import fc from 'fast-check';
import { Liquid } from 'liquidjs';
import { expect, test } from 'vitest';
import { generate, parse, shopifyTemplate } from '../../src/index.ts';
import { textOf } from '../support/arbitraries.ts';

const line = (directive, value) => ({ directive, value, toString: () => `${directive}: ${value}` });
/** Model-written, in the shape that Shopify documents. */
const default_groups = [
  {
    user_agent: line('User-agent', '*'),
    rules: [line('Allow', '/'), line('Disallow', '/admin'), line('Disallow', '/checkout')],
    sitemap: line('Sitemap', 'https://shop.example/sitemap.xml'),
  },
  { user_agent: line('User-agent', 'adsbot-google'), rules: [line('Disallow', '/orders')], sitemap: '' },
];
const served = (text) => new Liquid().parseAndRenderSync(shopifyTemplate(text), { robots: { default_groups } });

test("the file's rules and Shopify's both hold, also for crawlers that the file names", () => {
  const robots = parse(served(generate({ presets: ['no-ai-training', 'allow-ai-search'], disallow: ['/mine'] }).text));
  const open = (agent) => ['/', '/admin', '/mine', '/orders'].filter((path) => robots.isAllowed(path, agent));
  expect(['Googlebot', 'OAI-SearchBot', 'GPTBot', 'AdsBot-Google'].map(open)).toEqual([
    ['/', '/orders'],
    ['/', '/orders'],
    [],
    ['/', '/admin', '/mine'],
  ]);
  expect(robots.signals('/', 'ClaudeBot').aiTraining).toBe('disallowed');
  expect(robots.sitemaps).toEqual(['https://shop.example/sitemap.xml']);
});

test("a site that the file closes is not opened by Shopify's Allow", () => {
  expect(parse(served(generate({ presets: ['block-all'] }).text)).isAllowed('/', 'Googlebot')).toBe(false);
});

test('whatever the file holds stays text', () => {
  const odd = textOf(['{', '}', '%', '-', "'", '{{ 1 }}', '{% endraw %}', '{% if x %}'], 1, 8);
  fc.assert(
    fc.property(odd, odd, (name, path) => {
      const text = `User-agent: x${name}\nDisallow: /x${path}\n`;
      const start = `${text}\n# Shopify's default rules hold for these too\nUser-agent: x${name}\n`;
      expect(served(text).slice(0, start.length)).toBe(start);
    }),
  );
});
