import { expect, test } from 'vitest';
import { button, openFile, shown, usePage } from './browser.ts';

const open = usePage();

async function comparing(before, after) {
  const { page } = await open('#compare');
  await page.getByRole('textbox', { name: 'Before' }).fill(before);
  await openFile(page, 'Open the new file', after);
  return page;
}

test('shows the text diff beside the proved changes, in either direction', async () => {
  const page = await comparing(
    'User-agent: *\nDisallow: /a\n',
    'User-agent: *\nDisallow: /a\n\nUser-agent: GPTBot\nAllow: /\n',
  );
  await shown(page, 'GPTBot gains access to paths such as /a');
  expect(await page.getByRole('figure', { name: 'In the text' }).textContent()).toContain('+User-agent: GPTBot');
  await button(page, 'Swap sides').click();
  await shown(page, 'GPTBot loses access to paths such as /a');
});

test('says when different texts behave alike, and does not count line endings', async () => {
  const page = await comparing(
    'User-agent: *\nDisallow: /a\nDisallow: /a/b',
    '\uFEFFUser-agent: *\r\nDisallow: /a\r\n',
  );
  await shown(page, 'These behave alike for every crawler and URL');
  expect(await page.locator('.patch :is(.added, .removed)').allTextContents()).toEqual(['-Disallow: /a/b\n']);
});

test('a web page is not taken for a file that allows everything', async () => {
  const page = await comparing('User-agent: *\nAllow: /\n', '<!doctype html><title>Not found</title>');
  await shown(page, 'is HTML, in which crawlers find no rules');
  expect(await page.getByText('behave alike').count()).toBe(0);
});
