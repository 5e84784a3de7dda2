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

test('a change to the whole site has an example URL', async () => {
  const page = await comparing('User-agent: *\nAllow: /\n', 'User-agent: *\nDisallow: /\nAllow: /ads.txt\n');
  await shown(page, 'all of the site but paths such as /ads.txt');
  expect(await page.locator('dt:text-is("Example") + dd').first().textContent()).toBe('/');
});

test('ranks the changes by the chosen column of a list, and by a log', async () => {
  const page = await comparing('User-agent: *\nAllow: /\n', 'User-agent: *\nDisallow: /a\nDisallow: /b\n');
  const cost = page.getByRole('region', { name: 'What would this edit cost?' });
  const first = () => cost.locator('.findings li').first().textContent();
  await cost.getByLabel('URLs or paths').fill('Source,Destination\n/a,/b/1\n/a,/b/2\n/a,oops\n/a,/b/1');
  await cost.getByLabel('Column with the URLs').selectOption('2');
  await shown(cost, 'on 2 of 2 listed URLs');
  await shown(cost, 'Line 4 of the list');
  expect(await first()).toContain('/b/2');
  const log = '203.0.113.9 - - [01/Jan/2027:10:00:00 +0000] "GET /a?key=secret HTTP/1.1" 200 5 "-" "GPTBot/1.2"\n';
  await openFile(page, 'Add logs', log, 'access.log');
  await shown(cost, 'on 1 of 1 request');
  expect(await first()).toContain('/a?key=');
  expect(await first()).not.toContain('secret');
});

test('counts a crawler that only a file names, in a log whose format and host the card is told', async () => {
  const page = await comparing('User-agent: *\nAllow: /\n', 'User-agent: AcmeBot\nDisallow: /\n');
  const cost = page.getByRole('region', { name: 'What would this edit cost?' });
  const line = (host) => `${host} ~ 2027-01-01T10:00:00+00:00 ~ /a ~ 200 ~ AcmeBot/1.0\n`;
  await openFile(page, 'Add logs', line('a.example') + line('b.example'), 'access.log');
  await shown(cost, 'access.log does not look like an access log');
  await cost.getByText('a format of your own').click();
  await cost.getByLabel('Log format').fill('$host ~ $time_iso8601 ~ $request_uri ~ $status ~ $http_user_agent');
  await shown(cost, 'on 2 of 2 requests');
  await shown(cost, 'several hosts');
  await cost.getByLabel('Only this host').fill('a.example');
  await shown(cost, 'on 1 of 1 request');
});
