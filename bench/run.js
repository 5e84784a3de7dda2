// npm run bench -- [FOLDER] [--only SUITE]...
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

const corpus = loadCorpus(positionals[0]);
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
console.log(`${corpus.length} ${positionals[0] === undefined ? 'generated files' : `files from ${positionals[0]}`}`);
for (const name of chosen) {
  console.log(`\n## ${name}`);
  const suite = await import(`./suites/${name}.js`);
  await suite.run({ corpus });
}
