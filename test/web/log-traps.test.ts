import axe from 'axe-core';
import { expect, test } from 'vitest';
import { parse } from '../../src/index.ts';
import { line } from '../logs/support.ts';
import { button, download, dropFile, openFile, shown, usePage } from './browser.ts';

const open = usePage();
const PAGES = ['/shop/fish', ...Array.from({ length: 20 }, (_, at) => `/blog/post-${at}`)];
const SITEMAP = `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${PAGES.map((path) => `<url><loc>https://example.com${path}</loc></url>`).join('')}</urlset>`;
const COLOURS = ['red', 'green', 'blue', 'black', 'white', 'pink', 'grey', 'gold'];
const BRANDS = ['acme', 'nordic', 'fjord', 'polar', 'salt', 'reef', 'tide', 'kelp'];
const VARIANTS = COLOURS.flatMap((colour) =>
  BRANDS.flatMap((brand) =>
    ['price', 'name', 'date', 'rating'].flatMap((sort) => [
      `/shop/fish?colour=${colour}&brand=${brand}&sort=${sort}`,
      `/shop/fish?sort=${sort}&brand=${brand}&colour=${colour}`,
      `/shop/fish?brand=${brand}&sort=${sort}`,
      `/shop/fish?colour=${colour}&brand=${brand}`,
    ]),
  ),
);
const LOG = `${[
  ...[...PAGES, ...VARIANTS].map((path) => line('GPTBot', path)),
  ...PAGES.slice(0, 6).map((path) => line('OAI-SearchBot', path)),
].join('\n')}\n`;
const ROBOTS =
  '\uFEFF# Blåbær\r\nUser-agent: *\r\nDisallow: /cart/\r\n\r\nUser-agent: GPTBot\r\nDisallow: /private/\r\n';

const isAllowed = (text, path, agent) => parse(text).isAllowed(path, agent);
const tick = (page) => page.getByRole('checkbox', { name: 'Close this trap at /shop/fish' });

async function withTickedTrap() {
  const { page } = await open('#logs');
  await openFile(page, 'Choose files', LOG, 'access.log');
  await tick(page).check();
  return page;
}

test("a ticked trap gives the owner's file with the rules added, and an edit keeps the tick and the line ends", async () => {
  const page = await withTickedTrap();
  await shown(page, 'Open the robots.txt that your site has now');
  expect(await button(page, 'Download robots.txt').count()).toBe(0);

  await dropFile(page.getByRole('contentinfo'), ROBOTS);
  await shown(page, "judged by today's file");
  const { name, text } = await download(page, 'Download robots.txt');
  expect(name).toBe('robots.txt');
  expect(text.replace(/Disallow: \/(?!cart|private).*\r\n/g, '').slice(0, ROBOTS.length)).toBe(ROBOTS);
  for (const agent of ['GPTBot', 'bingbot']) {
    expect(VARIANTS.filter((path) => isAllowed(text, path, agent))).toEqual([]);
    expect(PAGES.filter((path) => !isAllowed(text, path, agent))).toEqual([]);
  }

  await page.getByRole('textbox', { name: 'Your robots.txt' }).press('ControlOrMeta+End');
  await page.keyboard.type('Disallow: /blog/post-7\n');
  await shown(page, '1 for disallowed paths');
  expect(await tick(page).isChecked()).toBe(true);
  const edited = (await download(page, 'Download robots.txt')).text;
  expect(edited).toMatch(/^\uFEFF# Blåbær\r\n.*Disallow: \/blog\/post-7\r\n/s);
  expect(edited).not.toMatch(/(?<!\r)\n/);
  expect(isAllowed(edited, VARIANTS[0], 'GPTBot')).toBe(false);
});

test('an owner with no robots.txt says so, and gets a first one', async () => {
  const page = await withTickedTrap();
  await page.getByLabel('My site has no robots.txt').check();
  const { text } = await download(page, 'Download robots.txt');
  expect([isAllowed(text, VARIANTS[0], 'GPTBot'), isAllowed(text, '/shop/fish', 'GPTBot')]).toEqual([false, true]);
});

test('a file that cannot be edited gives the cause, and no download', async () => {
  const page = await withTickedTrap();
  await page
    .getByRole('textbox', { name: 'Your robots.txt' })
    .fill('User-agent: *\nDisallow: /a\n{% for rule in rules %}\n');
  await shown(page, "judged by today's file");
  await shown(page.getByRole('alert'), 'template');
  expect(await button(page, 'Download robots.txt').count()).toBe(0);
});

test('a sitemap shows which pages AI reads, and the whole view passes axe and fits a phone', async () => {
  const { page } = await open('#logs', { viewport: { width: 320, height: 700 } });
  await button(page, 'Choose files').waitFor();
  for (const [content, name] of [
    [ROBOTS, 'robots.txt'],
    [SITEMAP, 'sitemap.xml'],
    [LOG, 'access.log'],
  ])
    await dropFile(page.getByRole('heading', { level: 1 }), content, name);
  await shown(page, 'none of the 21 listed pages');
  await shown(page, 'AI search never fetched 15 of the 21 listed pages');
  await page.getByText('Show the pages that AI search never fetched').click();
  await shown(page, '/blog/post-19');
  await tick(page).check();
  await button(page, 'Download robots.txt').waitFor();
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run({ preload: false })).violations)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);

  await button(page, 'Remove sitemap.xml (21 pages)').click();
  await shown(page, 'The rules were checked only against these logs');
});
