import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { audit } from '../../src/node.ts';
import { startServer } from '../../src/server/server.ts';
import { scratchFolder } from '../support/cli.ts';
import { PAGE, startSite } from '../support/site.ts';
import { button, download, eventually, goTo, shown, usePage } from './browser.ts';

const open = usePage();

async function auditing(site, address = '#audit') {
  const opened = await open(address);
  await opened.page.getByLabel('Site address').fill(site);
  return opened;
}

test("gives the command line's report, sends only the address and the options, and hands the file on", async () => {
  const site = await startSite({
    '/robots.txt': 'User-agent: *\nDisalow: /cart/ # <b>\n',
    '*': ({ agent }) => (agent.includes('PerplexityBot') ? { status: 403 } : PAGE),
  });
  const { page, requests } = await auditing(site.origin);
  await page.getByLabel('Preset for the patch').selectOption('Refuse AI training');
  await page.getByText('Choose pages').click();
  await page.getByLabel('Pages to request').fill('/\n\n/cart/1');
  await button(page, 'Run the audit').click();

  await shown(page, 'The server refuses PerplexityBot');
  expect(await page.locator('.verdict').allTextContents()).toEqual(['Partly', 'Partly', 'Partly']);
  const row = (name, place = page) => place.getByRole('row', { name: new RegExp(`^${name} `) }).textContent();
  expect(await row('PerplexityBot')).toMatch(/allowed.*refused.*server blocks.*HTTP 403/);
  await page.getByText('Every crawler on every page').click();
  const cart = page.getByRole('table', { name: '/cart/1', exact: true });
  expect(await row('Googlebot', cart)).toMatch(/disallowed.*served.*not enforced.*line 2/);

  await shown(page, 'robots.txt is a request');
  expect(await row('Perplexity')).toMatch(/No.*The server refuses PerplexityBot/);

  const options = { presets: ['no-ai-training'], paths: ['/', '/cart/1'] };
  const expected = await audit(site.origin, options);
  expect(await download(page)).toEqual({ name: 'robots.txt', text: expected.fixedText });
  expect((await download(page, 'Download the patch')).text).toBe(expected.patch);
  expect(JSON.parse((await download(page, 'Save as JSON')).text).sites[0].findings).toEqual(expected.findings);
  expect(await download(page, 'Save as HTML')).toEqual({
    name: expect.stringMatching(/^127\.0\.0\.1-\d+-audit-\d{4}-\d\d-\d\d\.html$/),
    text: expect.stringContaining('Can AI search cite it?'),
  });
  const sent = requests.filter((request) => request.method() !== 'GET');
  expect(sent.map((request) => request.postDataJSON())).toEqual([{ site: site.origin, ...options }]);

  await button(page, 'Open in the editor').click();
  await shown(page.getByRole('textbox', { name: 'Contents of robots.txt' }), 'Disalow: /cart/ # <b>');
});

test('the saved report says what the screen says, loads nothing and fits a phone', async () => {
  const site = await startSite({
    '/robots.txt': 'User-agent: *\nDisallow: cart # <b>\n',
    '*': ({ agent }) => (agent.includes('PerplexityBot') ? { status: 403 } : PAGE),
  });
  const { page, requests } = await auditing(site.origin);
  await page.keyboard.press('Enter');
  const { text } = await download(page, 'Save as HTML');
  const sentences = () => page.locator('main').locator('dt, dd, h3, th, td, li').allTextContents();
  const onScreen = await sentences();
  expect(onScreen.join()).toContain('apply the preset "Refuse AI training"');

  const saved = pathToFileURL(join(scratchFolder({ 'report.html': text }), 'report.html')).href;
  await page.setViewportSize({ width: 360, height: 700 });
  requests.length = 0;
  await page.goto(saved);
  expect(await sentences()).toEqual(onScreen);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  expect(requests.map((request) => request.url())).toEqual([saved]);
});

test('another stance takes the patch away, and another site the report and its pages', async () => {
  const site = await startSite({ '/robots.txt': 'User-agent: *\nDisallow: /cart/\n', '*': PAGE });
  const { page } = await auditing(site.origin);
  await page.getByLabel('Preset for the patch').selectOption('Refuse AI training');
  await page.getByText('Choose pages').click();
  await page.getByLabel('Pages to request').fill('/about');
  await button(page, 'Run the audit').click();
  await button(page, 'Download the patch').waitFor();
  expect(await page.locator('table.evidence:visible').count()).toBe(0);

  await page.getByLabel('Preset for the patch').selectOption('Safe repairs only');
  await shown(page, 'The preset has changed');
  expect(await button(page, 'Download the patch').count()).toBe(0);
  expect(JSON.parse((await download(page, 'Save as JSON')).text).sites[0].patch).toBeNull();
  expect((await download(page, 'Save as HTML')).text).not.toContain('Add the preset');

  await page.getByLabel('Site address').fill('other.example');
  await eventually(() => page.locator('.verdict').count()).toBe(0);
  expect(await page.getByLabel('Pages to request').inputValue()).toBe('');
});

test('the inventory is a download of its own, and the text that a crawler misses is marked on a phone too', async () => {
  const site = await startSite({ '/robots.txt': 'User-agent: *\nAllow: /\n', '/': PAGE });
  const report = await audit(site.origin, { render: 'off' });
  const answers = { search: 'yes', aiSearch: 'no', training: 'no' };
  report.inventory = [{ url: `${site.origin}/listed`, section: '/', signals: [], words: 4, counts: true, answers }];
  report.pages[0].text = {
    words: { visitor: 4, plain: 0, google: 4 },
    passages: [{ text: 'Fresh <b>bread</b> every day', missedBy: ['plain'] }],
  };
  const { page } = await open('#audit');
  await page.route('**/api/audit', (route) => route.fulfill({ json: { report } }));
  // A page that is already loaded may send its next request past a new route.
  await page.reload();
  await page.getByLabel('Site address').fill(site.origin);
  await page.keyboard.press('Enter');
  expect(await download(page, 'Save the pages as CSV')).toEqual({
    name: expect.stringMatching(/-pages\.csv$/),
    text: expect.stringMatching(/url,section,.*\/listed,/s),
  });
  expect((await download(page, 'Save as JSON')).text).not.toContain('/listed');

  await shown(page.getByRole('deletion'), 'Fresh <b>bread</b> every day');
  await page.setViewportSize({ width: 360, height: 700 });
  expect(await page.getByRole('cell', { name: 'Misses this:', exact: true }).isVisible()).toBe(true);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test('one click makes the file that refuses training, and another leads to it', async () => {
  const site = await startSite({ '/robots.txt': 'User-agent: *\nDisallow: /cart/\n', '*': PAGE });
  const { page } = await auditing(site.origin);
  await page.keyboard.press('Enter');
  await button(page, 'Make a robots.txt that refuses AI training').click();
  await button(page, 'Show the new file').click();
  expect(await page.getByLabel('Preset for the patch').inputValue()).toBe('no-ai-training');
  expect(await page.locator(':focus').textContent()).toContain('The whole new file');
  expect((await download(page)).text).toContain('User-agent: GPTBot');
});

test('a finding says why a file cannot be patched, and no steps are given without a patch', async () => {
  const site = await startSite({
    '/robots.txt': Buffer.from('User-agent: *\nDisalow: /café/\n', 'latin1'),
    '*': PAGE.replace('<title>', '<meta name="generator" content="WordPress 6.9"><title>'),
  });
  const { page } = await auditing(site.origin);
  await page.getByLabel('Preset for the patch').selectOption('Refuse AI training');
  await button(page, 'Run the audit').click();
  await shown(page.getByRole('region', { name: 'Findings' }), 'An edit was left out of the patch');
  expect(await page.getByText('How to change robots.txt').count()).toBe(0);
  expect(await button(page, 'Open in the editor').isDisabled()).toBe(true);
});

test('shows progress, and Stop ends the requests to the site', async () => {
  let waiting = 0;
  const hang = ({ response }) => {
    waiting++;
    response.on('close', () => waiting--);
  };
  const site = await startSite({ '/robots.txt': 'User-agent: *\nAllow: /\n', '*': hang });
  const { page } = await auditing(site.origin);
  await page.keyboard.press('Enter');
  await eventually(() => page.getByRole('progressbar').evaluate(({ value }) => value)).toBeGreaterThan(0);
  await eventually(() => waiting).toBeGreaterThan(0);
  await button(page, 'Stop').click();
  await eventually(() => waiting).toBe(0);
  expect(await page.getByRole('progressbar').or(page.getByRole('alert')).count()).toBe(0);
});

test("refusals are shown in the user's language, and so is a server that has gone", async () => {
  const site = await startSite();
  const server = await startServer({ host: '127.0.0.1', port: 0, trustProxy: true, limits: { requestsPerMinute: 2 } });
  const { page } = await open(`${server.url}/?lang=da#audit`);
  const expectAnswer = async (typed, sentence) => {
    await page.getByLabel('Websitets adresse').fill(typed);
    await page.keyboard.press('Enter');
    await shown(page.getByRole('alert'), sentence);
  };
  await expectAnswer('to ord', '»to ord« er ikke adressen på et website');
  await expectAnswer(site.origin, 'er en privat adresse');
  await expectAnswer(site.origin, 'for mange tjek');
  await server.close();
  await expectAnswer(site.origin, 'Der kom ingen rapport');
  expect(site.requests).toEqual([]);
});

test('in a sub-folder of a static host, the page works, can connect to nothing, and says how to get an audit', async () => {
  const root = fileURLToPath(new URL('../../dist/web', import.meta.url));
  const files = serveStatic({ root, rewriteRequestPath: (path) => path.slice('/tools/robots'.length) });
  const host = serve({
    fetch: new Hono().get('/tools/robots/*', files).fetch,
    hostname: '127.0.0.1',
    port: 0,
    overrideGlobalObjects: false,
  });
  await once(host, 'listening');
  onTestFinished(() => void host.close());
  const { page, errors } = await open(`http://127.0.0.1:${host.address().port}/tools/robots/#audit`);
  await shown(page, 'robotsproof serve');
  expect(await page.getByRole('textbox').count()).toBe(0);
  await goTo(page, 'Edit and test');
  await button(page, 'Try an example').click();
  await shown(page, 'A field name is misspelt');

  expect(errors).toEqual([]);
  expect(
    await page.evaluate(() =>
      fetch('index.html').then(
        () => 'sent',
        () => 'refused',
      ),
    ),
  ).toBe('refused');
  await eventually(() => errors.length).toBe(2);
  expect(errors.splice(0)[0]).toContain("connect-src 'none'");
});
