import { expect, test } from 'vitest';
import { shopifyTemplate } from '../../src/index.ts';
import { download, eventually, shown, usePage } from '../web/browser.ts';

const open = usePage();

test("the steps for each platform load after Download, and Shopify's hold a template of the file", async () => {
  const { page, requests } = await open();
  await page.waitForLoadState('networkidle');
  expect(requests.filter((request) => /platform-steps/.test(request.url()))).toEqual([]);
  const { text } = await download(page);
  await page.getByText('Where do I put it?').click();
  await eventually(() => page.locator('.platforms summary').allTextContents()).toEqual([
    'WordPress',
    'Shopify',
    'Wix',
    'Squarespace',
    'Webflow',
    'Cloudflare',
    'Next.js',
    'GitHub Pages',
    'Your own server',
  ]);
  await page.getByText('Shopify', { exact: true }).click();
  expect(await download(page, 'Download robots.txt.liquid')).toEqual({
    name: 'robots.txt.liquid',
    text: shopifyTemplate(text),
  });
});

test('the Crawlers view finds names as people paste them, and retired ones', async () => {
  const { page } = await open('#crawlers');
  for (const [query, tokens] of [
    ['GPTBot 1.0', ['GPTBot']],
    ['GPTBot, CCBot', ['GPTBot', 'CCBot']],
    ['User-agent: GPTBot', ['GPTBot']],
    ['"CCBot"', ['CCBot']],
    ['anthropic-ai', ['ClaudeBot']],
  ]) {
    await page.getByRole('textbox', { name: 'Search' }).fill(query);
    await eventually(() => page.locator('.registry h3').allTextContents()).toEqual(tokens);
  }
  await shown(page, 'anthropic-ai is a retired name. The nearest current one is ClaudeBot.');
});
