import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { planOutputs, saveFile } from '../../src/node.ts';
import { CLI, scratchFolder } from '../support/cli.ts';

const OPEN = 'User-agent: *\nDisallow: /a\n';
const read = (...path) => readFileSync(join(...path), 'utf8');

/** Runs a line of shell, in which `rp` is the command. */
function shell(cwd, line) {
  const env = { ...process.env, NODE: process.execPath, CLI };
  return spawnSync('bash', ['-o', 'pipefail', '-c', `rp() { "$NODE" "$CLI" "$@"; }; ${line}`], {
    cwd,
    env,
    encoding: 'utf8',
  });
}

describe('planning', () => {
  test.each(['in', 'hard', 'soft', 'sub/../in'])('the input is refused as the output %s', async (name) => {
    const folder = scratchFolder({ in: OPEN });
    linkSync(join(folder, 'in'), join(folder, 'hard'));
    symlinkSync('in', join(folder, 'soft'));
    mkdirSync(join(folder, 'sub'));
    await expect(planOutputs([`${folder}/${name}`], [join(folder, 'in')])).rejects.toThrow('one of the inputs');
  });

  test('two outputs cannot be one file, even a new one', async () => {
    const folder = scratchFolder();
    symlinkSync('new', join(folder, 'link'));
    await expect(planOutputs([join(folder, 'new'), join(folder, 'link')], [])).rejects.toThrow('another output');
    expect(await planOutputs([undefined, '-'], [])).toEqual([null, null]);
  });

  test('an objection keeps the file, and is not asked about an empty one', async () => {
    const folder = scratchFolder({ mine: OPEN, empty: '' });
    const [mine, empty] = await planOutputs([join(folder, 'mine'), join(folder, 'empty')], []);
    const options = { objection: (existing) => `it has ${existing.length} bytes.` };
    await expect(mine.save('new', options)).rejects.toThrow(`it has ${OPEN.length} bytes.`);
    await empty.save('new', options);
    expect([read(folder, 'mine'), read(folder, 'empty')]).toEqual([OPEN, 'new']);
  });

  test.each([
    ['rp apply shop f >> f', 'one of the inputs'],
    ['rp generate --policy - -o f < f', 'one of the inputs'],
    ['rp generate --policy f -o /dev/stdout >> f', 'one of the inputs'],
    ['rp generate -o f >> f', 'another output'],
  ])('%s is refused', (line, cause) => {
    const cwd = scratchFolder({ f: '{}' });
    expect(shell(cwd, line)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(read(cwd, 'f')).toBe('{}');
  });
});

describe('saving', () => {
  test.each(['short', 'long '.repeat(20)])('a hard link and the mode are kept (%#)', async (text) => {
    const folder = scratchFolder({ a: OPEN });
    chmodSync(join(folder, 'a'), 0o640);
    linkSync(join(folder, 'a'), join(folder, 'b'));
    await saveFile(join(folder, 'a'), text);
    expect([read(folder, 'b'), statSync(join(folder, 'a')).mode & 0o777]).toEqual([text, 0o640]);
  });

  test('a log that standard output is appended to is kept', () => {
    const cwd = scratchFolder({ log: 'earlier\n' });
    expect(shell(cwd, 'rp generate --preset block-all -o /dev/stdout >> log').status).toBe(0);
    expect(read(cwd, 'log')).toMatch(/^earlier\n.*Disallow: \//s);
  });

  test.each(['', 'ln robots.txt link;'])('a write that runs out of room leaves the old file whole (%#)', (before) => {
    const cwd = scratchFolder({ 'robots.txt': `# ${'x'.repeat(950)}\n${OPEN}` });
    const old = read(cwd, 'robots.txt');
    expect(shell(cwd, `${before} ulimit -f 1; rp apply no-ai robots.txt --write`).status).not.toBe(0);
    expect([read(cwd, 'robots.txt'), readdirSync(cwd).filter((name) => name !== 'link')]).toEqual([
      old,
      ['robots.txt'],
    ]);
  });

  test('a closed pipe loses neither a file nor a late failure', () => {
    const cwd = scratchFolder({ 'robots.txt': OPEN, list: `${'/b\n'.repeat(50_000)}/a\n` });
    expect(shell(cwd, 'rp generate --format json -o g.txt | true').status).toBe(0);
    expect(read(cwd, 'g.txt')).toContain('User-agent');
    expect(shell(cwd, 'rp check robots.txt --urls list --agent Bot --expect allowed | head -1').status).toBe(1);
  });

  test('apply --write leaves a file that is no robots.txt', () => {
    const cwd = scratchFolder({ '.htaccess': 'RewriteEngine On\n' });
    expect([shell(cwd, 'rp apply no-ai .htaccess --write').status, read(cwd, '.htaccess')]).toEqual([
      2,
      'RewriteEngine On\n',
    ]);
  });
});

describe('a patch piped to git apply', () => {
  const FILES = ['robots.txt', 'staging/robots.txt', 'staging/a b/robøts .txt'];

  test.each([
    ['rp apply block-all staging/robots.txt', ['staging/robots.txt']],
    ['rp apply block-all ./staging/../staging//robots.txt', ['staging/robots.txt']],
    ['rp apply block-all "$PWD/staging/robots.txt"', ['staging/robots.txt']],
    ['rp apply block-all "staging/a b/robøts .txt"', ['staging/a b/robøts .txt']],
    ['cd staging; rp apply block-all robots.txt', ['staging/robots.txt']],
    ['ln -s staging/robots.txt link; rp apply block-all link', ['staging/robots.txt']],
    ['cd staging; rp apply block-all ../robots.txt', []],
    ['cat staging/robots.txt | rp apply block-all -', []],
  ])('%s changes %j', (line, changed) => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, 'staging/a b'), { recursive: true });
    for (const name of FILES) writeFileSync(join(cwd, name), OPEN);
    execFileSync('git', ['init', '--quiet'], { cwd });
    const { status } = shell(cwd, `${line} | git apply`);
    expect([status === 0, FILES.filter((name) => read(cwd, name) !== OPEN)]).toEqual([changed.length > 0, changed]);
  });
});
