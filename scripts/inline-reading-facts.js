// Replaces a module that derives its data from the whole registry with that data. See src/crawlers/reading-facts.ts.
import { writeFileSync } from 'node:fs';

const module = new URL('../dist/crawlers/reading-facts.js', import.meta.url);
const { readingFacts } = await import(module);
writeFileSync(module, `export const readingFacts = ${JSON.stringify(readingFacts, null, 2)};\n`);
