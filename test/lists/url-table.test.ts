import { parse as parseCsv } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mainCrawlers } from '../../src/index.ts';
import { verdictCsv } from '../../src/report.ts';

const AGENTS = mainCrawlers.map(({ token }) => token);
const LINES = [
  ...['*', 'Googlebot', 'bingbot', 'Yandex', 'GPTBot'].map((name) => `User-agent: ${name}`),
  ...['Disallow: /', 'Disallow: /a', 'Allow: /a/b', 'Disallow:', 'Crawl-delay: 5', ''],
];
const rowsOf = async (text, agents) =>
  parseCsv(await verdictCsv(text, ['/', '/a,"b', '/a/b'], agents).text(), { bom: true });

test("a crawler's cells in the CSV do not depend on the other crawlers", async () => {
  const property = fc.asyncProperty(fc.array(fc.constantFrom(...LINES)), async (lines) => {
    const all = await rowsOf(lines.join('\n'), AGENTS);
    for (const [index, agent] of AGENTS.entries()) {
      const own = all.map((row) => [row[0], row[1 + index], row[1 + index + AGENTS.length]]);
      expect(own).toEqual(await rowsOf(lines.join('\n'), [agent]));
    }
  });
  await fc.assert(property);
});
