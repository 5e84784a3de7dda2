import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { BROWSER } from '../../src/model/user-agents.ts';
import { line, ROBOTS } from '../logs/support.ts';
import { scratchFolder } from '../support/cli.ts';
import { button, download, dropFile, eventually, goTo, openFile, shown, storedBy, usePage } from './browser.ts';

const open = usePage();
const LOG = `${[
  line('GPTBot', '/<img src=x>?token=hunter'),
  line('bingbot', '/a', 403, { time: '2026-12-12T12:00:00Z' }),
  line(BROWSER, '/a?utm_source=chatgpt.com'),
  line('curl/8.5.0'),
].join('\n')}\n`;
const cellsOf = (page, name) =>
  page.getByRole('row').filter({ hasText: name }).first().getByRole('cell').allTextContents();

test('dropped logs give the report and its chart, and nothing is sent or stored', async () => {
  const { page, requests } = await open('#logs');
  const members = Buffer.concat([gzipSync(LOG.slice(0, 99)), gzipSync(LOG.slice(99))]);
  await dropFile(page.getByRole('heading', { name: 'Your access logs' }), members, 'access.log.gz');
  await shown(page, 'AI answers sent at least 1 visit.');
  expect(await cellsOf(page, 'OpenAI')).toEqual(['1', '1', '1']);
  const titles = await page
    .getByRole('img', { name: 'Requests by day' })
    .locator('[title]')
    .evaluateAll((parts) => parts.map(({ title }) => title));
  expect(titles).toEqual(['2026-12-10, AI training: 1', '2026-12-12, Search engines: 1']);

  await page.getByLabel('Your robots.txt').fill(ROBOTS);
  await eventually(() => cellsOf(page, 'GPTBot')).toEqual(['AI training', '1', '100 B', '1', '0']);
  await page.getByText('What each crawler did').click();
  await shown(page, '/<img src=x>?token=…');
  expect((await download(page, 'Download as CSV')).text).toContain('GPTBot,OpenAI');
  expect((await download(page, 'Download the report')).text).toContain('1 visit from ChatGPT');

  const { origin } = new URL(page.url());
  expect(requests.filter((request) => request.method() !== 'GET' || !request.url().startsWith(origin))).toEqual([]);
  expect(await storedBy(page)).toEqual([]);
});

test('takes a folder and a ZIP, and names what it skips', async () => {
  const { page } = await open('#logs');
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  await zip.add('access.log', new TextReader(LOG.replaceAll('Dec', 'Nov')));
  const folder = scratchFolder({ 'access.log': LOG, 'notes.txt': 'Ask the host', 'old.zip': await zip.close() });
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose a folder').click()]);
  await chooser.setFiles(folder);
  await shown(page, /^8 requests in .*old\.zip\/access\.log/);
  await shown(page, `Skipped: 1 file in no known log format (${basename(folder)}/notes.txt).`);
});

test('a reading can be cancelled and started again, and a file that has changed is explained', async () => {
  const { page } = await open('#logs');
  // The worker never arrives, so the reading lasts until it is cancelled.
  await page.context().route(/worker/, () => {});
  const log = join(scratchFolder({ 'access.log': LOG }), 'access.log');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose files').click()]);
  await chooser.setFiles(log);
  await page.getByRole('progressbar', { name: 'Reading the logs' }).waitFor();
  await button(page, 'Cancel').click();
  await page.context().unrouteAll({ behavior: 'ignoreErrors' });
  await button(page, 'Read again').click();
  await shown(page, '4 requests in access.log');
  writeFileSync(log, LOG.repeat(2));
  await page.getByLabel('Your robots.txt').fill(ROBOTS);
  await shown(page, 'It may have changed since you chose it');
  const [again] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose files').click()]);
  await again.setFiles(log);
  await shown(page, '8 requests in access.log');
});

test.each([
  [
    'nb',
    'Velg filer',
    'own.log ser ikke ut som en tilgangslogg',
    'Flere valg',
    'KI-svar ga minst 1 besøk.',
    'Last ned rapporten',
  ],
  [
    'da',
    'Vælg filer',
    'own.log ligner ikke en adgangslog',
    'Flere valg',
    'AI-svar gav mindst 1 besøg.',
    'Hent rapporten',
  ],
])(
  'in %s, a format of your own works, passes axe and fits 320 px',
  async (code, choose, error, more, summary, save) => {
    const { page } = await open(`?lang=${code}#logs`, { viewport: { width: 320, height: 700 } });
    await openFile(page, choose, LOG.replaceAll(' - - ', '|'), 'own.log');
    await shown(page, error);
    await page.getByText(more).click();
    await page
      .getByLabel(/^Logg?format$/)
      .fill('$remote_addr|[$time_local] "$request" $status $size "-" "$http_user_agent"');
    await shown(page, summary);
    const { text } = await download(page, save);
    expect(text).toMatch(new RegExp(`<html lang="${code}">.*${summary}`, 's'));
    expect(text.split('<body>')[1]).not.toMatch(/--(?:robots|verify|since|host)|request/);
    await page.evaluate(() => {
      for (const fold of document.querySelectorAll('details')) fold.open = true;
    });
    await shown(page, 'curl/8.5.0');
    await page.evaluate(axe.source);
    expect(await page.evaluate(async () => (await window.axe.run({ preload: false })).violations)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  },
);

const PHOTO = Buffer.concat([Buffer.from('ffd8ffe000104a464946000101', 'hex'), Buffer.alloc(400, 0x93)]);
const OTHER_LOG = `${line('ClaudeBot', '/b')}\n`;
const rulesBox = (page) => page.getByRole('textbox', { name: 'Your robots.txt' });

async function drop(page, content, name) {
  await button(page, 'Choose files').waitFor();
  await dropFile(page.getByRole('heading', { level: 1 }), content, name);
}

async function zipOf(files: Record<string, string>) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [name, text] of Object.entries(files)) await zip.add(name, new TextReader(text));
  return zip.close();
}

test('a second drop adds to the first, the same file counts once, and a file can be removed', async () => {
  const { page } = await open('#logs');
  const folder = scratchFolder({ 'access.log': LOG });
  for (const _ of [1, 2]) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose files').click()]);
    await chooser.setFiles(join(folder, 'access.log'));
    await shown(page, '4 requests in access.log');
  }
  await drop(page, OTHER_LOG, 'other.log');
  await shown(page, '5 requests in access.log and other.log');
  await shown(page, '2 files chosen');
  await button(page, 'Remove access.log').click();
  await shown(page, '1 request in other.log');
});

test('a drop on another view is not taken', async () => {
  const { page } = await open('#logs');
  await drop(page, LOG, 'access.log');
  await shown(page, '4 requests');
  await goTo(page, 'Guide');
  await rulesBox(page).waitFor({ state: 'hidden' });
  await dropFile(page.getByRole('contentinfo'), OTHER_LOG, 'other.log');
  await goTo(page, 'Logs');
  await shown(page, '4 requests in access.log');
  await shown(page, '1 file chosen');
});

test.each([
  ['photo.jpg', PHOTO, /^photo\.jpg is not an access log.*Choose the log files/],
  ['notes.txt', 'Ask the host\n', /^notes\.txt does not look like an access log/],
  ['common.log', LOG.replace(/ "-" ".*/g, ''), /^common\.log has no User-Agent field/],
])('%s alone is explained without flags, and costs no report', async (name, content, explanation) => {
  const { page } = await open('#logs');
  await drop(page, content, name);
  await shown(page.getByRole('alert'), explanation);
  expect(await page.getByRole('alert').textContent()).not.toMatch(/--|U\+|\uFFFD/);
  await drop(page, OTHER_LOG, 'access.log');
  await shown(page, '1 request in access.log');
  await shown(page.locator('.log-notes'), name);
});

test('in a folder dropped beside the cards, a log that is cut short is named by its path, and read that far', async () => {
  const { page } = await open('#logs');
  const lines = Array.from({ length: 20_000 }, (_, at) => line('GPTBot', `/page-${at}`));
  const folder = scratchFolder({ 'access.log': OTHER_LOG });
  mkdirSync(join(folder, 'old'));
  writeFileSync(join(folder, 'old', 'access.log.gz'), gzipSync(lines.join('\n')).subarray(0, -2000));
  // Only the browser itself can make a drop that holds a folder.
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  await button(page, 'Choose files').waitFor();
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: 5, y: 200, data });
  await shown(page, `${basename(folder)}/old/access.log.gz is cut short`);
  await shown(page, /^19,\d{3} requests in/);
});

test("a ZIP's shallowest robots.txt and its sitemap are used, and not called skipped", async () => {
  const { page } = await open('#logs');
  const zip = await zipOf({
    'old/site/robots.txt': 'User-agent: *\nDisallow: /old/\n',
    'site/robots.txt': ROBOTS,
    'site/post-sitemap.xml': '<urlset><url><loc>https://example.com/a</loc></url></urlset>',
    'access.log': LOG,
  });
  await drop(page, zip, 'backup.zip');
  await shown(page, '1 for disallowed paths');
  await shown(page, 'These rules are from backup.zip/site/robots.txt.');
  await shown(page, 'backup.zip/site/post-sitemap.xml (1 page)');
  expect(await page.getByText('Skipped').count()).toBe(0);
});

test('a dropped robots.txt spares typed rules, and a dropped list of URLs is no log', async () => {
  const { page } = await open('#logs');
  await rulesBox(page).fill('User-agent: *\nDisallow: /mine/');
  await drop(page, ROBOTS, 'robots.txt');
  await button(page, 'Use it instead').waitFor();
  expect(await rulesBox(page).inputValue()).toContain('/mine/');
  await drop(page, 'URL\nhttps://example.com/a\n/b\n', 'export.txt');
  await shown(page, 'export.txt (2 pages)');
});

test("a folder's robots.txt replaces the owner's rules only when asked", async () => {
  const { page } = await open('#logs');
  await rulesBox(page).fill('User-agent: *\nDisallow: /mine/');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose a folder').click()]);
  await chooser.setFiles(scratchFolder({ 'access.log': LOG, 'robots.txt': ROBOTS }));
  await shown(page, '0 for disallowed paths');
  expect(await rulesBox(page).inputValue()).toContain('/mine/');
  await button(page, 'Use it instead').click();
  await shown(page, '1 for disallowed paths');
});

test('a sitemap index is explained, and a table asks for its column', async () => {
  const { page } = await open('#logs');
  const index = '<sitemapindex><sitemap><loc>https://example.com/posts.xml</loc></sitemap></sitemapindex>';
  await drop(page, index, 'sitemap_index.xml');
  await shown(page, 'only points to other sitemaps, such as https://example.com/posts.xml');
  await dropFile(page.getByRole('heading', { name: 'Your pages' }), 'old,new\n/a,/b\n/c,/b\n', 'moves.csv');
  await page.getByLabel('Column with the URLs').selectOption('1');
  await shown(page, 'moves.csv (2 pages)');
});

test('on a phone the result comes into sight, and the table says which crawlers are AI', async () => {
  const { page } = await open('#logs', { viewport: { width: 360, height: 640 } });
  await openFile(page, 'Choose files', LOG, 'access.log');
  const summary = page.getByText('4 requests in access.log');
  await eventually(async () => (await summary.boundingBox()).y).toBeLessThan(320);
  expect(await page.getByRole('rowheader', { name: 'GPTBot' }).innerText()).toMatch(/GPTBot\s+AI training/);
});
