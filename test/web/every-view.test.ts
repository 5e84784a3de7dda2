import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { crawlers, lint } from '../../src/index.ts';
import { describeFinding } from '../../src/messages/finding.ts';
import { loadLanguage } from '../../src/web/app/language.ts';
import { VIEWS } from '../../src/web/app/views.ts';
import { line } from '../logs/support.ts';
import { PAGE, startSite } from '../support/site.ts';
import { button, download, eventually, goTo, openFile, shown, storedBy, usePage } from './browser.ts';

const open = usePage();
const SECRET = 'hush7391';
const LONG = `/${SECRET}/${'long'.repeat(40)}`;
const FAULTY = `User-agent: *\nDisalow: ${LONG}\nDisallow: admin\nAllow: /x\n\nUser-agent: GPTBot\nDisallow: /\n`;
const [MISSPELT] = lint(FAULTY);

/** Fills each view with real content, in the language given. */
const VISITS = {
  async generate(page, { page: { generate: texts, ...shared }, catalog }) {
    await page.getByRole('radio', { name: texts.aiStances.cite.name }).check();
    await page.getByLabel(texts.disallow.label).fill(`${LONG}\n${SECRET}`);
    await page.getByText(texts.crawlers.title).click();
    await page.getByText(texts.advanced.title).click();
    await button(page, texts.addGroup).click();
    await page.getByLabel(texts.trial.field.label).fill(LONG);
    expect((await download(page, shared.download)).text).toContain(`Disallow: ${LONG}`);
    await page.getByText(shared.nextSteps.whereToPutIt).click();
    await shown(page, 'Squarespace');
    await shown(page, catalog.findings['path-left-out'].title);
    await shown(page, catalog.findings['costs-gemini-citations'].problem({}));
  },
  async edit(page, { tools, catalog }) {
    await page.getByRole('textbox', { name: tools.edit.editorLabel }).fill(FAULTY);
    await shown(page, describeFinding(MISSPELT, catalog).problem);
    await button(page, tools.edit.findings.repair).first().click();
    await shown(page, tools.edit.applied.effects);
    await page.getByRole('button', { name: tools.presets['no-ai'] }).click();
    await page.getByLabel(tools.edit.access.audience, { exact: true }).selectOption('chosen');
    await page.getByLabel(tools.urls.label).fill(`https://${SECRET}.example${LONG}\n/\n${SECRET}`);
    await page.locator('.url-grid button').first().click();
    await page.getByText(tools.edit.server.title).click();
    for (const text of [tools.edit.presets.effects, tools.why.longest, catalog.serverRules.refused(['GPTBot'])])
      await shown(page, text);
  },
  async compare(page, { tools, catalog }) {
    await page.getByRole('textbox', { name: tools.compare.before.title }).fill('User-agent: *\nDisallow: /x');
    await page.getByRole('textbox', { name: tools.compare.after.title }).fill(FAULTY);
    await shown(page, catalog.changes.change({ agents: ['GPTBot'], path: '/', after: 'disallowed', wholeSite: true }));
  },
  async audit(page, { tools, catalog }) {
    const refusing = ({ agent }) => (agent.includes('PerplexityBot') ? { status: 403 } : PAGE);
    const site = await startSite({ '/robots.txt': FAULTY.replace(SECRET, 'public'), '*': refusing });
    await page.getByLabel(tools.audit.site).fill(site.origin);
    await button(page, tools.audit.run).click();
    await shown(page, catalog.audit.agreement['server-blocks']);
    await shown(page, catalog.audit.headings.newFile);
  },
  async logs(page, { tools, catalog }) {
    await page.getByRole('textbox', { name: tools.logs.rules.title }).fill(FAULTY);
    await openFile(page, tools.logs.openFiles, `${line('GPTBot', LONG)}\n${line('bingbot')}\n`, 'access.log');
    await page.getByRole('img', { name: catalog.logs.chart }).waitFor();
    await page.getByText(catalog.logs.details).click();
    await shown(page.locator('.logs details'), `/${SECRET}/`);
  },
  async crawlers(page, { tools, catalog }) {
    await page.getByRole('textbox', { name: tools.crawlers.search.label }).fill('openai');
    await shown(page, catalog.crawlers.notes.GPTBot);
    const expected = crawlers.filter(({ operator }) => operator === 'OpenAI').map(({ token }) => token);
    await eventually(() => page.getByRole('heading', { level: 3 }).allTextContents()).toEqual(expected);
    expect(await page.getByRole('link', { name: 'OpenAI' }).first().getAttribute('href')).toMatch(/^https:.*openai/);
  },
  async guide(page, { tools }) {
    const { question } = tools.guide.topics.delay;
    await button(page, question).click();
    expect(await page.evaluate(() => document.activeElement.textContent)).toContain(question);
  },
};

async function violations(page) {
  await eventually(() => page.locator('[aria-busy="true"], .working').count()).toBe(0);
  await page.evaluate(axe.source);
  const found = await page.evaluate(async () => (await window.axe.run({ preload: false })).violations);
  return found.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/** Elements that stick out of the page or of their card, except inside something that is made to scroll. */
const overflowing = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, .card, header a, .choice')]
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
      .map(({ outerHTML }) => outerHTML.slice(0, 200)),
  );

describe.each([
  ['en', 'en-US'],
  ['nb', 'nb-NO'],
  ['da', 'da-DK'],
])('in %s', (code, locale) => {
  test('each view works, passes axe, fits 360 px, and leaks nothing', { timeout: 300_000 }, async () => {
    const language = await loadLanguage(code, true);
    const { page, requests } = await open('', { locale });
    await eventually(() => page.locator('html').getAttribute('lang')).toBe(code);
    for (const view of VIEWS) {
      await page.setViewportSize({ width: 1280, height: 800 });
      await page.emulateMedia({ colorScheme: 'light' });
      await goTo(page, language.page.views[view].tab);
      await VISITS[view](page, language);
      expect(await violations(page), `${view}, light and wide`).toEqual([]);
      await page.setViewportSize({ width: 360, height: 740 });
      await page.emulateMedia({ colorScheme: 'dark' });
      expect(await violations(page), `${view}, dark and narrow`).toEqual([]);
      expect(await overflowing(page), view).toEqual([]);
      expect(new URL(page.url()).href).toBe(new URL(`/#${view}`, page.url()).href);
    }
    const { origin } = new URL(page.url());
    const others = requests.filter(
      (request) => !new RegExp(`^${origin}/(assets/[\\w-]+\\.(js|css))?$`).test(request.url()),
    );
    expect(others.map((request) => request.url())).toEqual([`${origin}/api/audit`]);
    expect(others[0].postData()).not.toContain(SECRET);
    expect(await storedBy(page)).toEqual([]);
  });

  test('the first view loads at most 81 KB of gzipped script', async () => {
    const { page, requests } = await open('', { locale });
    await page.waitForLoadState('networkidle');
    const scripts = requests.filter((request) => request.url().endsWith('.js'));
    const sizes = await Promise.all(
      scripts.map(async (request) => gzipSync(await (await request.response()).body()).length),
    );
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(81_000);
  });
});

test('switching view and language loses no work, and the language is kept in the address', async () => {
  const { page } = await open();
  await page.getByLabel('Paths to disallow').fill('/kept');
  await goTo(page, 'Edit and test');
  await page.getByRole('textbox', { name: 'Contents of robots.txt' }).fill('Disallow: /also-kept');
  await page.getByLabel('Language').selectOption('Norsk bokmål');
  await shown(page, 'En regel gjelder ikke for noen');
  await shown(page.getByRole('textbox', { name: 'Innholdet i robots.txt' }), '/also-kept');
  await goTo(page, 'Lag fil');
  expect(await page.getByLabel('Stier som skal stenges').inputValue()).toBe('/kept');
  expect(page.url()).toMatch(/\/\?lang=nb#generate$/);
  const other = await open(page.url(), { locale: 'da' });
  await shown(other.page, 'Lag en robots.txt');
});

test.each([
  ['#generate', 'Paths to disallow'],
  ['#edit', 'Contents of robots.txt'],
])('leaving %s asks first, but only with unsaved work', async (address, field) => {
  const { page } = await open(address);
  const dialogs = [];
  page.on('dialog', (dialog) => dialogs.push(dialog.type()) && dialog.accept());
  const work = async () => {
    await page.getByRole('textbox', { name: field }).click();
    await page.keyboard.type('/work', { delay: 20 });
  };
  await work();
  await download(page);
  await shown(page, 'What to do next');
  await page.reload();
  expect(dialogs).toEqual([]);
  await work();
  await page.reload();
  expect(dialogs).toEqual(['beforeunload']);
});

test('a file can be made and downloaded by keyboard alone, and the editor does not trap Tab', async () => {
  const { page } = await open();
  const tabTo = async (target) => {
    const isFocused = () => target.evaluate((element) => element.matches(':focus'));
    for (let presses = 0; presses < 60 && !(await isFocused()); presses++) await page.keyboard.press('Tab');
    expect(await isFocused()).toBe(true);
  };
  await tabTo(page.getByRole('radio', { name: 'Ordinary site' }));
  await page.keyboard.press('ArrowRight');
  await tabTo(button(page, 'Open in the editor'));
  await page.keyboard.press('Enter');
  await tabTo(page.getByRole('textbox', { name: 'Contents of robots.txt' }));
  await shown(page.getByRole('textbox', { name: 'Contents of robots.txt' }), '/checkout/');
  await tabTo(button(page, 'Download'));
  const [file] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  expect(file.suggestedFilename()).toBe('robots.txt');
});

test('a view that failed to load can be tried again, and no work is lost', async () => {
  const { page } = await open();
  await page.getByLabel('Paths to disallow').fill('/kept/');
  await page.route('**/assets/**', (route) => route.abort());
  await goTo(page, 'Guide');
  await page.getByRole('link', { name: 'Open it in a new tab' }).waitFor();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await page.getByRole('heading', { name: 'How do groups work?' }).waitFor({ timeout: 8000 });
  await goTo(page, 'Generate');
  expect(await page.getByLabel('Paths to disallow').inputValue()).toBe('/kept/');
});
