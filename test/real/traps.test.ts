import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from '../../src/index.ts';
import { robotsproof, scratchFolder } from '../support/cli.ts';
import { crawlNaively, linksIn } from '../support/naive-crawler.ts';
import { startBlog, startDokuWiki, startMediaWiki } from '../support/trap-sites.ts';
import { useWordPress } from '../support/wordpress.ts';

const startWordPress = useWordPress();

const missed = (site, crawl) => site.articles.filter((url) => crawl.get(url) !== 200);

async function stylesAndScriptsOf(page) {
  const html = await (await fetch(page)).text();
  return linksIn(html, page, (name, { rel }) => name === 'script' || rel === 'stylesheet');
}

/**
 * Crawls the site, has `logs` close its traps without a list of pages and with one, and crawls by each new file.
 * Checks that neither file does harm, and gives the first crawl and the two later ones.
 */
async function crawlPatchAndCrawl(site, budget) {
  const before = await crawlNaively(site.origin, budget);
  expect(missed(site, before)).toEqual([]);
  const log = readFileSync(site.accessLog);
  const old = readFileSync(site.robotsFile, 'utf8');
  const assets = await stylesAndScriptsOf(site.articles.at(-1));
  expect(assets.length).toBeGreaterThanOrEqual(2);

  const later = [];
  for (const [name, flags] of Object.entries({ 'without --urls': [], 'with --urls': ['--urls', site.list.name] })) {
    const cwd = scratchFolder({ 'access.log': log, 'robots.txt': old, [site.list.name]: site.list.text });
    const outputs = ['--new-file', 'new.txt', '--patch', 'robots.patch', '--format', 'json'];
    const run = await robotsproof(['logs', 'access.log', '--robots', 'robots.txt', ...flags, ...outputs], { cwd });
    expect(run.status, run.stderr).toBe(0);
    const rules = JSON.parse(run.stdout).traps.flatMap((trap) => trap.rules);
    const label = `${name}, by the rules ${rules.join(' ')}`;
    expect(rules, name).not.toEqual([]);
    const patch = readFileSync(join(cwd, 'robots.patch'), 'utf8');
    for (const rule of rules) expect(patch, name).toContain(`+Disallow: ${rule}\n`);

    const robots = parse(readFileSync(join(cwd, 'new.txt'), 'utf8'));
    const closed = (urls, agent) => urls.filter((url) => !robots.isAllowed(url, agent));
    expect(closed(site.articles, 'GPTBot'), label).toEqual([]);
    expect(closed([...site.articles, ...assets], 'Googlebot'), label).toEqual([]);

    copyFileSync(join(cwd, 'new.txt'), site.robotsFile);
    const isAsBefore = later[0]?.patch === patch;
    const after = isAsBefore ? later[0].after : await crawlNaively(site.origin, budget);
    expect(missed(site, after), label).toEqual([]);
    later.push({ after, label, patch });
  }
  return { before, later };
}

test.each([
  { name: 'DokuWiki', start: startDokuWiki, budget: 2500, most: 250 },
  // What stays open is the paging of its special pages, and the help for its API.
  { name: 'MediaWiki', start: startMediaWiki, budget: 3000, most: 2000 },
])('a crawl of $name that used up its budget ends by itself, with every article', async ({ start, budget, most }) => {
  const { before, later } = await crawlPatchAndCrawl(await start(), budget);
  expect(before.size).toBe(budget);
  for (const { after, label } of later) expect(after.size, label).toBeLessThan(most);
});

test('a crawl of WordPress loses the copy of a post for each comment, and keeps the posts and their listings', async () => {
  const budget = 1000;
  const { before, later } = await crawlPatchAndCrawl(await startBlog(startWordPress), budget);
  const those = (crawl, pattern) => [...crawl.keys()].filter((url) => pattern.test(url)).sort();
  const [copy, listing] = [/replytocom=/, /\/\?(cat|tag|paged)=/];
  // The calendar links only to days with posts, so even the first crawl comes to an end.
  expect(before.size).toBeLessThan(budget);
  expect(those(before, copy).length).toBeGreaterThan(200);
  expect(those(before, listing).length).toBeGreaterThan(20);
  for (const { after, label } of later) {
    expect(those(after, copy), label).toEqual([]);
    expect(those(after, listing), label).toEqual(those(before, listing));
    expect(after.size, label).toBeLessThan(before.size * 0.75);
  }
});
