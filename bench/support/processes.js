import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Makes a Node process print its peak memory, in KiB, as its last line on standard error. */
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error('\\n' + process.resourceUsage().maxRSS))`;

/** Runs Node to its end, with the output thrown away. Exit status 1 is a result, and 2 a failure. */
export function runNode(args, cwd) {
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd,
    stdio: ['ignore', 'ignore', 'pipe'],
    maxBuffer: 2 ** 28,
  });
  if (status !== 0 && status !== 1) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  return stderr.toString();
}

export function peakMegabytes(args, cwd) {
  return Math.round(
    (Number(
      runNode(['--import', REPORT_MEMORY, ...args], cwd)
        .trim()
        .split('\n')
        .at(-1),
    ) *
      1024) /
      1e6,
  );
}
