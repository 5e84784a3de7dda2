import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import * as portable from '../../src/logs.ts';
import { analyzeLogs, crawlerRequests } from '../../src/node.ts';
import { scanNotes } from '../../src/report.ts';
import { scratchFolder } from '../support/cli.ts';
import { zipOf } from '../support/zip.ts';
import { line, logOf, streamOf } from './support.ts';

const FILES = {
  'access.log': `${line('GPTBot')}\n`,
  'old/access.log.2.gz': gzipSync(`${line('bingbot')}\n`.repeat(3000)),
  'common.log': line('GPTBot').replace(/ "-".*/, ''),
  'error.log': '2026/12/10 12:00:00 [error] 7#7: *1 open() failed\n'.repeat(2000),
  'old/access.log.3.bz2': 'BZh91AY',
  '.DS_Store': 'Bud1',
};

function folderOf(files) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'old'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test.each([
  ['a folder', async () => folderOf(FILES)],
  ['a ZIP by its path', async () => join(folderOf({ 'logs.zip': await zipOf(FILES) }), 'logs.zip')],
  ['a ZIP as a stream', async () => streamOf(await zipOf(FILES))],
  ['a ZIP as a File', async () => new File([await zipOf(FILES)], 'logs.zip')],
])('%s: its logs are read, and its other files are named', async (_, make) => {
  const report = await analyzeLogs(await make());
  expect(report).toMatchObject({ requests: 3001, unreadable: { lines: 0 } });
  expect(report.skipped.map(({ name, reason }) => `${basename(name)} ${reason}`)).toEqual([
    'common.log log-no-user-agent',
    'error.log log-unknown-format',
    'access.log.3.bz2 log-not-text',
  ]);
  expect(scanNotes(report)).toHaveLength(3);
});

test('links in a folder are followed once, and one that leads nowhere is no fault', async () => {
  const folder = folderOf({ 'access.log': line('GPTBot') });
  symlinkSync(folder, join(folder, 'old/loop'));
  symlinkSync('access.log', join(folder, 'current'));
  symlinkSync('gone', join(folder, 'previous'));
  expect((await analyzeLogs(folder)).requests).toBe(1);
});

test.each([
  ['log-empty', async () => folderOf({})],
  ['log-no-user-agent', async () => folderOf({ 'a.txt': 'Notes', 'common.log': FILES['common.log'] })],
  [
    'log-broken-gzip',
    async () => folderOf({ 'a.txt': 'Notes', 'cut.gz': FILES['old/access.log.2.gz'].subarray(0, 200) }),
  ],
  ['log-broken-zip', async () => streamOf((await zipOf(FILES)).subarray(0, 300))],
  ['log-broken-zip', async () => streamOf(await zipOf(FILES, { password: 'secret' }))],
  ['log-broken-zip', async () => streamOf((await zipOf({ 'a.log': line('GPTBot') }, { level: 0 })).with(150, 0x41))],
  ['log-zip-too-large', async () => streamOf('PK\x03\x04', ...Array(101).fill(Buffer.alloc(2 ** 20)))],
])('%s (%#)', async (code, make) => expect(analyzeLogs(await make())).rejects.toMatchObject({ code }));

test('progress ends at the size of the files, and a signal stops the reading', async () => {
  const file = new File([`${line('GPTBot')}\n`.repeat(2000)], 'access.log');
  const reports = [];
  await portable.analyzeLogs(file, { onProgress: (progress) => reports.push(progress) });
  expect(reports.at(-1)).toEqual({ read: file.size, total: file.size });
  const stop = new AbortController();
  const job = portable.analyzeLogs(file, { signal: stop.signal, onProgress: () => stop.abort() });
  await expect(job).rejects.toMatchObject({ name: 'AbortError' });
});

test("crawlerRequests gives the real paths of registered crawlers' requests", async () => {
  for (const stream of [crawlerRequests, portable.crawlerRequests]) {
    const requests = [];
    const log = logOf([line('GPTBot', '/a?b=c'), line('curl/8.5.0'), line('bingbot', '*')]);
    const summary = await stream(log, {}, (request) => requests.push(request));
    expect([requests, summary.requests]).toEqual([[{ token: 'GPTBot', path: '/a?b=c' }], 3]);
  }
});
