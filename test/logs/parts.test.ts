import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blocksOf } from '../../src/logs/blocks.ts';
import { analyzeLogs } from '../../src/logs.ts';
import { zipOf } from '../support/zip.ts';
import { line } from './support.ts';

const text = (from, to) => Array.from({ length: to - from }, (_, n) => `${line('GPTBot', `/p${from + n}`)}\n`).join('');
const folderOf = (files) => ({
  name: 'logs',
  files: Object.entries(files).map(([name, bytes]) => new File([bytes], name)),
});

test('blocks hold whole lines, and do not depend on how the text arrives', async () => {
  const cut = async (bytes, size) => {
    async function* pieces() {
      for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
    }
    const blocks = [];
    for await (const block of blocksOf(pieces())) blocks.push(Buffer.from(block).toString());
    return blocks;
  };
  const saved = fc.tuple(
    fc.array(fc.nat(90_000), { minLength: 1, maxLength: 12 }),
    fc.constantFrom('\n', '\r\n', '\r'),
    fc.integer({ min: 500, max: 99_999 }),
  );
  await fc.assert(
    fc.asyncProperty(saved, async ([lengths, end, size]) => {
      const whole = lengths.map((length) => 'x'.repeat(length) + end).join('');
      const blocks = await cut(Buffer.from(whole), size);
      expect(blocks.join('') === whole && blocks.every((block) => block.endsWith(end))).toBe(true);
      expect(blocks.map(({ length }) => length)).toEqual(
        (await cut(Buffer.from(whole), 2 ** 30)).map(({ length }) => length),
      );
    }),
    { numRuns: 30 },
  );
});

test('a line of megabytes is one unreadable line, with its own number', async () => {
  const report = await analyzeLogs(new File([text(0, 2000), 'x'.repeat(5e6), '\n', text(0, 5)], 'a.log'));
  expect(report).toMatchObject({ requests: 2005, unreadable: { lines: 1, first: { line: 2001 } } });
});

test('a W3C header holds for the rows of later parts, until the next', async () => {
  const rows = (row) => `${row}\r\n`.repeat(9000);
  const log = [
    '\ufeff#Fields: date time cs-uri-stem sc-status cs(User-Agent)\r\n',
    rows('2026-12-01 10:00:00 /a#b 200 GPTBot/1.2'),
    '#Fields: date time cs(User-Agent) sc-status cs-uri-stem\r\n',
    rows('2026-12-01 10:00:00 bingbot/2.0 200 /a'),
  ];
  const { crawlers, unreadable } = await analyzeLogs(new File(log, 'a.log'));
  expect([unreadable.lines, ...crawlers.map(({ requests }) => requests)]).toEqual([0, 9000, 9000]);
});

describe('a log that repeats another', () => {
  test.each([5, 3000])('is skipped, whatever its packing (%i lines)', async (lines) => {
    const log = text(0, lines);
    const report = await analyzeLogs(
      folderOf({ 'a.log.1': log, 'a.log.1.gz': gzipSync(log), 'all.zip': await zipOf({ 'a.log': log }) }),
    );
    expect(report).toMatchObject({
      requests: lines,
      skipped: [
        { name: 'a.log.1.gz', reason: 'log-copy' },
        { name: 'all.zip/a.log', reason: 'log-copy' },
      ],
    });
  });

  test('and has grown since adds only its new lines', async () => {
    const report = await analyzeLogs(folderOf({ old: text(0, 1500), new: `${text(0, 4000)}oops` }));
    expect(report).toMatchObject({
      requests: 4000,
      logs: [{}, { repeats: 'old' }],
      unreadable: { first: { line: 4001 } },
    });
  });

  test('and is cut short adds nothing', async () => {
    const log = text(0, 1600);
    const report = await analyzeLogs(folderOf({ a: log, 'a.gz': gzipSync(log, { level: 0 }).subarray(0, 200_000) }));
    expect(report).toMatchObject({ requests: 1600, skipped: [{ name: 'a.gz', reason: 'log-copy' }] });
  });

  test('only at its start loses none of its own lines', async () => {
    const { crawlers } = await analyzeLogs(folderOf({ a: text(0, 1500), b: text(0, 1499) + line('bingbot') }));
    expect(crawlers.map(({ token }) => token)).toEqual(['GPTBot', 'bingbot']);
    expect((await analyzeLogs(folderOf({ a: text(0, 2), b: text(0, 3) }))).requests).toBe(5);
  });
});

test('stray and damaged files in a folder cost only themselves', async () => {
  const packed = gzipSync(text(10, 9000), { level: 0 });
  const report = await analyzeLogs(
    folderOf({
      'a.log': text(0, 10),
      'cut.gz': packed.subarray(0, packed.length / 2),
      'empty.gz': packed.subarray(0, 12),
      'cut.zip': (await zipOf({ 'b.log': text(0, 3) })).subarray(0, 60),
      'photo.jpg': Buffer.from('ffd8ffe000104a46494600010100', 'hex'),
      'offer.pdf': '%PDF-1.7\n1 0 obj\n',
      'sheet.xlsx': await zipOf({ '[Content_Types].xml': '<Types/>', 'xl/workbook.xml': '<workbook/>' }),
      'robots.txt': 'User-agent: *',
    }),
  );
  expect(report.logs).toMatchObject([{ requests: 10 }, { name: 'cut.gz', isCutShort: true, unreadable: 0 }]);
  expect(report.logs[1].requests).toBeGreaterThan(4000);
  expect(report.skipped.map(({ name, reason }) => `${name} ${reason}`)).toEqual([
    'empty.gz log-damaged',
    'cut.zip log-damaged',
    'photo.jpg not-a-log',
    'offer.pdf not-a-log',
    'sheet.xlsx not-a-log',
  ]);
});
