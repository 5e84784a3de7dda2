import { expect, test } from 'vitest';
import { button, eventually, openFile, shown, usePage } from './browser.ts';

const open = usePage();

test('the table filters by crawler, keeps its filters over an emptied box, and gives the focus back', async () => {
  const { page } = await open('#edit');
  await openFile(page, 'Open a file', 'User-agent: *\nDisallow: /a\n\nUser-agent: MyBot\nDisallow: /b\n');
  const box = page.getByLabel('URLs or paths');
  await box.fill('/a\n/b\n/c');
  await page.getByLabel('Add a name or header').fill('GTPBot');
  await shown(page, 'Did you mean GPTBot?');
  await page.getByLabel('Add a name or header').fill('MyBot');
  await page.getByLabel('Show', { exact: true }).selectOption({ label: 'Blocked for: MyBot' });
  await shown(page, '1–1 of 1 URL');
  await box.fill('');
  await box.fill('/a\n/b/2');
  const cell = button(page, 'Blocked: MyBot, /b/2');
  await cell.click();
  expect(await page.locator('.url-grid tbody tr').count()).toBe(1);
  await button(page, 'Close').click();
  await eventually(() => cell.evaluate((element) => element === document.activeElement)).toBe(true);
});
