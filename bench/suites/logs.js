import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { exportServerRules, generate, RobotsproofError } from '../../dist/index.js';
import { analyzeLogs } from '../../dist/node.js';
import { writeAccessLog, writeShopLog } from '../support/access-log.js';
import { FORMAT_NAMES } from '../support/log-writers.js';
import { median, milliseconds, report, timeOnce, timeSideBySide } from '../support/measure.js';
import { CLI, peakMegabytes, runNode } from '../support/processes.js';

const ROBOTS = generate({ presets: ['no-ai-training', 'shop'], disallow: ['/account/', '/*?sort='] }).text;
const logsCommand = (log, ...more) => [CLI, 'logs', log, '--robots', 'robots.txt', '--format', 'json', ...more];
const medianOf = (rounds, job) => median(Array.from({ length: rounds }, () => timeOnce(job)));

function runGoAccess(log, cwd) {
  const args = [log, '--log-format=COMBINED', '--no-global-config', '--no-progress', '-o', 'goaccess.json'];
  const { status } = spawnSync('goaccess', args, { cwd, stdio: 'ignore' });
  if (status !== 0) throw new Error(`GoAccess ended with status ${status}.`);
}

function besideGoAccess(folder, name, lines, write) {
  const label = `logs, ${lines.toLocaleString('en')} lines ${name}, command line, beside GoAccess`;
  if (spawnSync('goaccess', ['--version']).error) return report(label, 'skipped: goaccess is not installed');
  write(join(folder, 'rival.log'), lines);
  const [own, rival] = timeSideBySide(
    [() => runNode(logsCommand('rival.log'), folder), () => runGoAccess('rival.log', folder)],
    3,
  );
  const figure = `${milliseconds(own)} and ${milliseconds(rival)}, ${(rival / own).toFixed(1)} times`;
  return report(label, figure, lines < 1e6 ? undefined : { text: '10 times', met: rival / own >= 10 });
}

async function costOfAByte(log) {
  const start = performance.now();
  const { requests, unreadable } = await analyzeLogs(log, { robots: ROBOTS });
  if (requests === 0 || unreadable.lines > 0) throw new Error(`${log} was misread.`);
  return (performance.now() - start) / statSync(log).size;
}

/** Each takes turns with the combined format, so that a busy machine slows both alike. */
async function everyFormat(folder) {
  const [plain, other] = [join(folder, 'combined.log'), join(folder, 'other.log')];
  writeAccessLog(plain, 100_000);
  for (const format of FORMAT_NAMES) {
    writeAccessLog(other, 100_000, { format });
    const [usual, own] = [[], []];
    for (let round = 0; round < 3; round++) {
      usual.push(await costOfAByte(plain));
      own.push(await costOfAByte(other));
    }
    const ratio = median(own) / median(usual);
    const figure = `${Math.round(1 / median(own) / 1000)} MB/s, ${ratio.toFixed(1)} times the cost of combined`;
    report(`logs, library, ${format}`, figure, { text: '3 times', met: ratio <= 3 });
  }
}

async function millionLines(folder) {
  const log = join(folder, 'million.log');
  writeAccessLog(log, 1_000_000);
  const own = medianOf(3, () => runNode(logsCommand(log), folder));
  report('logs, 1,000,000 lines, command line', milliseconds(own));
  const start = performance.now();
  await analyzeLogs(log, { robots: ROBOTS });
  report('  library', milliseconds(performance.now() - start));
  writeFileSync(join(folder, 'ranges.txt'), '198.18.0.0/18');
  report(
    '  with address ranges',
    milliseconds(timeOnce(() => runNode(logsCommand(log, '--ranges', 'Google=ranges.txt'), folder))),
  );
  writeFileSync(log, gzipSync(readFileSync(log), { level: 1 }));
  report('  gzipped', milliseconds(timeOnce(() => runNode(logsCommand(log), folder))));
  writeAccessLog(log, 1_000_000, { format: 'caddy' });
  report("  as Caddy's JSON", milliseconds(timeOnce(() => runNode(logsCommand(log), folder))));
}

/** Needs 2.4 GB of disk. */
function tenMillionLines(folder) {
  writeAccessLog(join(folder, 'large.log'), 10_000_000, { distinct: true, crawlerShare: 0.9 });
  const start = performance.now();
  const peak = peakMegabytes(logsCommand('large.log'), folder);
  const figure = `${peak} MB, ${milliseconds(performance.now() - start)}`;
  report('logs, 10,000,000 lines, all paths different', figure, { text: 'under 400 MB', met: peak < 400 });
}

export async function run({ corpus }) {
  const folder = mkdtempSync(join(tmpdir(), 'robotsproof-bench-'));
  try {
    writeFileSync(join(folder, 'robots.txt'), ROBOTS);
    writeAccessLog(join(folder, 'small.log'), 1000);
    report(
      'logs, 1,000 lines, command line',
      milliseconds(medianOf(5, () => runNode(logsCommand('small.log'), folder))),
    );
    // First, since on Linux a child's peak memory starts from its parent's.
    tenMillionLines(folder);
    rmSync(join(folder, 'large.log'));
    besideGoAccess(folder, 'with images and a trap', 2_000_000, writeShopLog);
    besideGoAccess(folder, 'of pages alone', 2_000_000, writeAccessLog);
    besideGoAccess(folder, 'of pages alone', 300_000, writeAccessLog);
    await millionLines(folder);
    await everyFormat(folder);
    const times = corpus.map(({ bytes }) => timeOnce(() => exportOrRefuse(bytes)));
    report(
      'export, library: median and slowest file',
      `${milliseconds(median(times))}, ${milliseconds(Math.max(...times))}`,
    );
    report(
      'export, command line',
      milliseconds(medianOf(5, () => runNode([CLI, 'export', 'robots.txt', '--to', 'nginx'], folder))),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A corpus may hold other things in the place of robots.txt. */
function exportOrRefuse(bytes) {
  try {
    exportServerRules(bytes, 'nginx');
  } catch (error) {
    if (!(error instanceof RobotsproofError)) throw error;
  }
}
