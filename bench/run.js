// npm run bench -- [FOLDER] [--only SUITE]...
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { loadCorpus } from './support/corpus.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', multiple: true } },
});
const known = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.js$/, ''));
const chosen = values.only ?? known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

const [folder] = positionals;
if (chosen.length === 1) {
  const corpus = loadCorpus(folder);
  const files = `${corpus.length} ${folder === undefined ? 'generated files' : `files from ${folder}`}`;
  console.log(`\n## ${chosen[0]} (Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}, ${files})`);
  const suite = await import(`./suites/${chosen[0]}.js`);
  await suite.run({ corpus });
} else {
  // A process for each suite, so that none inherits another's heap or compiled code.
  for (const name of chosen) {
    const { status } = spawnSync(process.execPath, [process.argv[1], ...positionals, '--only', name], {
      stdio: 'inherit',
    });
    if (status !== 0) process.exitCode = 1;
  }
}
