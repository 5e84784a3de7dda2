import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { startServer } from '../../dist/server/server.js';
import { findChromium } from '../support/chromium.js';
import { generatedFile, urlsFor } from '../support/corpus.js';
import { median, milliseconds, quantile, report } from '../support/measure.js';

const TYPED = 'Disallow: /typed/while/the/worker/reads/the/file\nAllow: /typed/while\n';
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function timed(job) {
  const start = performance.now();
  await job();
  return milliseconds(performance.now() - start);
}

async function openFile(page, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles({ name: 'file.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

const settled = (scope) => scope.locator('.outcome[aria-busy="false"]').last().waitFor();

/** Types in bursts, with pauses in which analysis starts. Gives the time from each key to the frame after it. */
async function keyDelays(page) {
  await page.evaluate(() => {
    window.delays = [];
    const afterFrame = (done) => requestAnimationFrame(() => setTimeout(done));
    window.onkeydown = ({ timeStamp }) => afterFrame(() => window.delays.push(performance.now() - timeStamp));
  });
  for (const burst of TYPED.match(/.{1,10}/gs)) {
    await page.keyboard.type(burst, { delay: 60 });
    await page.waitForTimeout(300);
  }
  return page.evaluate(() => window.delays);
}

function reportTyping(label, delays) {
  const slow = quantile(delays, 0.95);
  const figure = `median ${milliseconds(median(delays))}, 95% ${milliseconds(slow)}, worst ${milliseconds(Math.max(...delays))}`;
  report(label, figure, { text: '95% within 100 ms', met: slow <= 100 });
}

async function firstView(browser, url, locale) {
  const page = await browser.newPage({ locale });
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  const time = await timed(() => page.goto(url).then(() => page.locator('.result pre').waitFor()));
  await page.waitForLoadState('networkidle');
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  const target = { text: 'at most 81 KB', met: bytes <= 81_000 };
  report(`first view (${locale}): gzipped script`, `${(bytes / 1000).toFixed(1)} KB, shown in ${time}`, target);
  await page.close();
}

async function generating(page, pathCount) {
  await page.getByRole('radio', { name: "Cite me, don't train on me" }).check();
  const box = page.getByLabel('Paths to disallow');
  await box.fill(Array.from({ length: pathCount }, (_, index) => `/folder-${index}/\n`).join(''));
  reportTyping(`Generate, ${pathCount} paths: key to frame`, await keyDelays(page));
}

async function editing(page, kibibytes, urlCount) {
  const text = generatedFile(kibibytes * 45)
    .slice(0, kibibytes * 1024 - TYPED.length)
    .replace(/.*$/, '');
  const size = `${Math.round(text.length / 1024)} KiB`;
  const findings = page.getByRole('region', { name: 'Findings' });
  await page.getByRole('link', { name: 'Edit and test' }).click();
  await button(page, 'Open a file').waitFor();
  report(
    `Edit, ${size}: open to findings`,
    await timed(() => openFile(page, 'Open a file', text).then(() => settled(findings))),
  );

  const urls = urlsFor(text, urlCount).join('\n');
  const table = () => openFile(page, 'Open a sitemap or list', urls).then(() => page.locator('.url-grid').waitFor());
  report(`Edit, ${size}: table of ${urlCount} URLs`, await timed(table));
  const csv = () => Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').click()]);
  report(`Edit, ${size}: CSV of ${urlCount} URLs`, await timed(csv));
  await page.getByRole('textbox', { name: 'Contents of robots.txt' }).press('ControlOrMeta+End');
  reportTyping(`Edit, ${size}, with that table: key to frame`, await keyDelays(page));
}

export async function run() {
  const server = await startServer({ host: '127.0.0.1', port: 0 });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    for (const locale of ['en', 'nb', 'da']) await firstView(browser, server.url, locale);
    for (const [pathCount, kibibytes, urlCount] of [
      [10, 5, 500],
      [1000, 500, 50_000],
    ]) {
      const page = await browser.newPage({ locale: 'en' });
      await page.goto(server.url);
      await generating(page, pathCount);
      await editing(page, kibibytes, urlCount);
      await page.close();
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
