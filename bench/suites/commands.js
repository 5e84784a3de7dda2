import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as library from '../../dist/index.js';
import { generatedFile, urlsFor } from '../support/corpus.js';
import { milliseconds, report, timeSideBySide } from '../support/measure.js';
import { CLI, peakMegabytes, runNode } from '../support/processes.js';

const RIVAL = fileURLToPath(new URL('../support/rival-check.js', import.meta.url));
const RULE_COUNTS = [30, 300, 3000];

function inputsFor(ruleCount) {
  const text = generatedFile(ruleCount, 99);
  const paths = urlsFor(text, ruleCount).map((url) => new URL(url).pathname);
  return {
    text,
    edited: `${text}User-agent: *\nAllow: /*.css\n`,
    policy: { presets: ['no-ai-training'], disallow: paths },
  };
}

/** Each feature, as a call of the library and as a command on the files that `write` saves. */
const FEATURES = [
  ['check robots.txt /cart/', ({ text }) => library.parse(text).explain('/cart/', 'GPTBot')],
  ['generate --policy policy.json', ({ policy }) => library.generate(policy)],
  ['init robots.txt', ({ text }) => library.importPolicy(text)],
  ['lint robots.txt', ({ text }) => library.lint(text)],
  ['fix robots.txt', ({ text }) => library.fix(text)],
  ['apply no-ai robots.txt', ({ text }) => library.applyPreset(text, 'no-ai')],
  ['diff robots.txt edited.txt', ({ text, edited }) => library.compare(text, edited)],
  ['export robots.txt --to nginx', ({ text }) => library.exportServerRules(text, 'nginx')],
];

function everyFeature(folder) {
  console.log(`Library / command line, on files of ${RULE_COUNTS.join(', ')} rules`);
  for (const [commandLine, call] of FEATURES) {
    const figures = RULE_COUNTS.map((ruleCount) => {
      const inputs = inputsFor(ruleCount);
      writeFileSync(join(folder, 'robots.txt'), inputs.text);
      writeFileSync(join(folder, 'edited.txt'), inputs.edited);
      writeFileSync(join(folder, 'policy.json'), JSON.stringify(inputs.policy));
      const [inLibrary] = timeSideBySide([() => call(inputs)], 9);
      const [asCommand] = timeSideBySide([() => runNode([CLI, ...commandLine.split(' ')], folder)], 3);
      return `${milliseconds(inLibrary)} / ${milliseconds(asCommand)}`;
    });
    report(commandLine, figures.join(', '));
  }
}

function startUp(folder) {
  writeFileSync(join(folder, 'robots.txt'), generatedFile(10));
  const [bare, check] = timeSideBySide(
    [() => runNode(['-e', '0']), () => runNode([CLI, 'check', 'robots.txt'], folder)],
    21,
  );
  const figure = `${milliseconds(check)}, node -e 0 ${milliseconds(bare)}: ${(check / bare).toFixed(2)}x`;
  report('check on a small file', figure, { text: '2.5x at most', met: check / bare <= 2.5 });
}

function longList(folder, ruleCount) {
  const text = generatedFile(ruleCount, 5);
  const lines = `${urlsFor(text, 100_000).join('\n')}\n`;
  writeFileSync(join(folder, 'robots.txt'), text);
  writeFileSync(join(folder, 'million.txt'), lines.repeat(10));
  writeFileSync(join(folder, 'more.txt'), lines.repeat(40));
  const check = (list) => [CLI, 'check', 'robots.txt', '--agent', 'ExampleBot', '--urls', list];
  const [own, rival] = timeSideBySide(
    [() => runNode(check('million.txt'), folder), () => runNode([RIVAL, 'robots.txt', 'million.txt'], folder)],
    1,
  );
  const figure = `${milliseconds(own)}, robots-parser ${milliseconds(rival)}: ${(rival / own).toFixed(1)}x`;
  report(`check --urls, a million URLs, ${ruleCount} rules`, figure, { text: '5x', met: rival / own >= 5 });
  report(
    '  peak memory at 1 and 4 million',
    ['million.txt', 'more.txt'].map((list) => `${peakMegabytes(check(list), folder)} MB`).join(', '),
  );
}

function tablesAndRanking(folder) {
  const text = generatedFile(100, 5);
  const urls = urlsFor(text, 200_000);
  const table = (quote) => ['URL', ...urls].map((url) => `${quote}Title${quote},${quote}${url}${quote},5\n`).join('');
  writeFileSync(join(folder, 'robots.txt'), text);
  writeFileSync(join(folder, 'edited.txt'), generatedFile(100, 6));
  writeFileSync(join(folder, 'table.csv'), table(''));
  writeFileSync(join(folder, 'quoted.csv'), table('"'));
  for (const commandLine of [
    'check robots.txt --agent ExampleBot --urls table.csv',
    'check robots.txt --agent ExampleBot --urls quoted.csv',
    'diff robots.txt edited.txt --urls table.csv',
  ]) {
    const [time] = timeSideBySide([() => runNode([CLI, ...commandLine.split(' ')], folder)], 1);
    report(`${commandLine}, 200,000 rows`, milliseconds(time));
  }
}

export function run() {
  const folder = mkdtempSync(join(tmpdir(), 'robotsproof-bench-'));
  try {
    startUp(folder);
    for (const ruleCount of [10, 100]) longList(folder, ruleCount);
    tablesAndRanking(folder);
    everyFeature(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
