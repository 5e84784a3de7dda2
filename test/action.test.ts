import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { generate } from '../src/index.ts';
import { scratchFolder } from './support/cli.ts';
import { PAGE, startSite } from './support/site.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const ACTION = readFileSync(join(ROOT, 'action.yml'), 'utf8');
const { inputs: declared, runs } = parseYaml(ACTION);
const OPEN = 'User-agent: *\nDisallow: /account/\n';

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (text.linksTo) symlinkSync(text.linksTo, join(folder, name));
    else writeFileSync(join(folder, name), text);
  }
}

/** A shallow clone, as actions/checkout makes, of a repository with these two commits. */
function pullRequest(before, after) {
  const [origin, cwd] = [scratchFolder(), scratchFolder()];
  const git = (...args) => execFileSync('git', args, { cwd: origin, encoding: 'utf8' }).trim();
  git('init', '--quiet');
  for (const files of [before, after]) {
    write(origin, files);
    git('add', '.');
    git(
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.com',
      'commit',
      '-qm',
      'Test',
      '--allow-empty',
      '--no-gpg-sign',
    );
  }
  git('clone', '--quiet', '--depth=1', pathToFileURL(origin).href, cwd);
  return { cwd, base: git('rev-parse', 'HEAD^') };
}

/** Runs the action's steps as the runner does. Its expressions are JavaScript too, once names are quoted. */
async function runAction({ cwd, ...given }) {
  const inputs = {
    ...Object.fromEntries(Object.entries(declared).map(([name, input]) => [name, input.default])),
    base: '',
    ...given,
  };
  const evaluate = (text) =>
    new Function('inputs', 'cancelled', `return ${text.slice(3, -2).replace(/inputs\.([\w-]+)/g, 'inputs["$1"]')}`)(
      inputs,
      () => false,
    );
  const summaryFile = join(scratchFolder({ summary: '' }), 'summary');
  const [failed, log] = [[], []];
  for (const step of runs.steps.filter((one) => one.if === undefined || evaluate(one.if))) {
    const own = Object.entries(step.env ?? {}).map(([name, value]) => [name, evaluate(value)]);
    const env = {
      PATH: process.env.PATH,
      GITHUB_ACTION_PATH: ROOT,
      GITHUB_STEP_SUMMARY: summaryFile,
      ...Object.fromEntries(own),
    };
    const { stdout, stderr, code } = await promisify(execFile)(
      'bash',
      ['--noprofile', '--norc', '-eo', 'pipefail', '-c', step.run],
      { cwd, env },
    ).catch((error) => error);
    log.push(stdout, stderr);
    if (code) failed.push(step.name);
  }
  return { failed, log: log.join(''), summary: readFileSync(summaryFile, 'utf8') };
}

test('no expression stands in a script', () => {
  expect(runs.steps.filter(({ run }) => run.includes('${{'))).toEqual([]);
});

test('a pull request gets annotations, and its proved changes in the summary', async () => {
  const { failed, log, summary } = await runAction(
    pullRequest({ 'robots.txt': OPEN }, { 'robots.txt': `${OPEN}Disalow: /blog/\n` }),
  );
  expect(failed).toEqual(['Lint the file']);
  expect(log).toMatch(/^::error file=robots\.txt,line=3,.*col=1/m);
  expect(summary).toMatch(/Googlebot.*\/blog\//s);
});

test('a change fails only if asked to, and a new file is compared with none', async () => {
  const repository = pullRequest({}, { 'robots.txt': OPEN });
  expect(await runAction(repository)).toMatchObject({ failed: [], summary: expect.stringContaining('/account/') });
  expect((await runAction({ ...repository, 'fail-on-change': 'true' })).failed).toEqual(['Prove what changes']);
});

test('a file that the job built is not taken for a new one', async () => {
  const repository = pullRequest({}, {});
  write(repository.cwd, { 'robots.txt': OPEN });
  expect(await runAction(repository)).toEqual({ failed: [], log: expect.stringContaining('not in git'), summary: '' });
  expect((await runAction({ ...repository, 'fail-on-change': 'true' })).failed).toEqual(['Prove what changes']);
});

test('a pull request that mends an unreadable file passes', async () => {
  const repository = pullRequest({ 'robots.txt': Buffer.from(OPEN, 'utf16le') }, { 'robots.txt': OPEN });
  expect(await runAction(repository)).toMatchObject({ failed: [], summary: expect.stringContaining('/account/') });
});

test('a symbolic link is followed at the base too', async () => {
  const repository = pullRequest({ 'rules.txt': OPEN, 'public/robots.txt': { linksTo: '../rules.txt' } }, {});
  const file = join(repository.cwd, 'public/robots.txt');
  expect((await runAction({ ...repository, file, 'fail-on-change': 'true' })).failed).toEqual([]);
});

test('the file is held to its policy, under any name', async () => {
  const file = '-my $(touch pwned) site/robots.txt';
  const policy = { presets: ['shop'], environments: { staging: { presets: ['block-all'] } } };
  const files = { [file]: generate(policy).text, 'policy.json': JSON.stringify(policy) };
  const inputs = { ...pullRequest(files, files), file, policy: 'policy.json' };
  expect((await runAction(inputs)).failed).toEqual([]);
  expect(await runAction({ ...inputs, env: 'staging' })).toMatchObject({
    failed: ['Hold the file to its policy'],
    summary: expect.stringContaining('Googlebot'),
  });
  expect(existsSync(join(inputs.cwd, 'pwned'))).toBe(false);
});

test('a deployed site is audited against the file', async () => {
  const site = await startSite({ '/robots.txt': OPEN, '/': PAGE });
  const inputs = { cwd: scratchFolder({ 'robots.txt': OPEN }), site: site.origin };
  expect(await runAction(inputs)).toMatchObject({
    failed: [],
    summary: expect.stringContaining('Can AI search cite it?'),
  });
  site.routes['/robots.txt'] = 'User-agent: *\nDisallow: /\n';
  expect((await runAction(inputs)).failed).toEqual(['Audit the site']);
});

// conda-forge does not build it for every platform. .ci/run sets this where it does.
const ACTIONLINT = process.env.ACTIONLINT_PATH;

test.skipIf(!ACTIONLINT)("actionlint passes the action's steps, and the workflows in the manual", () => {
  const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  const workflows = pages
    .flatMap((name) => [...readFileSync(join(ROOT, 'docs', name), 'utf8').matchAll(/```yaml\n(.*?)```/gs)])
    .map(([, text]) => text.replace(/uses: OWNER\/robotsproof@\S+/g, 'uses: ./'));
  // It reads only workflows, so the steps are put in one that has the same inputs.
  const inputs = Object.fromEntries(Object.keys(declared).map((name) => [name, { type: 'string' }]));
  workflows.push(
    JSON.stringify({
      on: { workflow_call: { inputs } },
      jobs: { steps: { 'runs-on': 'ubuntu-latest', steps: runs.steps } },
    }),
  );
  const cwd = scratchFolder({ 'action.yml': ACTION });
  write(cwd, Object.fromEntries(workflows.map((text, index) => [`.github/workflows/${index}.yml`, text])));
  execFileSync('git', ['init', '--quiet'], { cwd });
  expect(workflows.length).toBeGreaterThan(2);
  expect(execFileSync(ACTIONLINT, { cwd, encoding: 'utf8' })).toBe('');
});
