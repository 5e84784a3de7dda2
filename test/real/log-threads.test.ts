import { createReadStream, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeAccessLog } from '../../bench/support/access-log.js';
import { analyzeLogs } from '../../dist/node.js';
import { filterQueries, requestLine } from '../logs/support.ts';
import { robotsproof, scratchFolder } from '../support/cli.ts';

const robots = 'User-agent: *\nDisallow: /cart/\n';

/** Runs a job, and says how many parts other threads sent back meanwhile. */
async function withThreadCount(job) {
  let messages = 0;
  const listen = (worker) => worker.on('message', (message) => message !== 'ready' && messages++);
  process.on('worker', listen);
  const report = await job().finally(() => process.off('worker', listen));
  return { report, messages };
}

test.each(['combined', 'iis', 'vercel'])('%s: the report is the same on any number of threads', async (format) => {
  const cwd = scratchFolder({ 'robots.txt': robots });
  const log = join(cwd, 'access.log');
  writeAccessLog(log, 260_000, { format });
  writeFileSync(
    join(cwd, 'trap.log'),
    filterQueries()
      .map((query) => requestLine({ path: `/fish?${query}` }))
      .join('\n'),
  );
  const logs = [log, join(cwd, 'trap.log')];
  const urls = ['/products/item-1', '/blog/item-2', '/search?q=item-3'];
  const alone = await withThreadCount(() => analyzeLogs(logs, { robots, urls, threads: 1 }));
  expect(alone).toMatchObject({ messages: 0, report: { unreadable: { lines: 0 }, traps: [{ path: '/fish' }] } });
  for (const threads of [2, 3]) {
    const { report, messages } = await withThreadCount(() => analyzeLogs(logs, { robots, urls, threads }));
    expect(report).toEqual(alone.report);
    expect(messages).toBeGreaterThan(0);
  }
  const stream = { name: log, content: createReadStream(log, { highWaterMark: 9999 }) };
  expect(await analyzeLogs([stream, logs[1]], { robots, urls })).toEqual(alone.report);

  writeFileSync(log, gzipSync(readFileSync(log), { level: 1 }));
  writeFileSync(join(cwd, 'urls.txt'), urls.join('\n'));
  const { stdout } = await robotsproof(
    ['logs', ...logs, '--robots', 'robots.txt', '--urls', 'urls.txt', '--format', 'json'],
    { cwd },
  );
  expect(JSON.parse(stdout)).toEqual({ ...alone.report, robots: 'robots.txt' });
});
