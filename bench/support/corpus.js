import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const WORDS = (
  'admin cart search user login api media static news blog tag category product print feed files private tmp ' +
  'archive account checkout images docs help about events sort page filter view compare review wishlist export'
).split(' ');
const NAMES = ['Googlebot', 'bingbot', 'GPTBot', 'AhrefsBot', 'CCBot', 'SemrushBot', 'YandexBot', 'ClaudeBot'];

/** A seeded source of numbers in [0, 1). */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

const pick = (random, list) => list[Math.floor(random() * list.length)];

function randomPath(random) {
  const segments = Array.from({ length: 1 + Math.floor(random() * 3) }, () => pick(random, WORDS));
  return `/${segments.join('/')}${random() < 0.5 ? `-${Math.floor(random() * 5000)}` : '/'}`;
}

function randomRule(random) {
  const field = random() < 0.12 ? 'Allow' : 'Disallow';
  const kind = random();
  if (kind < 0.08) return `${field}: /*?${pick(random, WORDS)}${Math.floor(random() * 50)}=`;
  if (kind < 0.18) return `${field}: /${pick(random, WORDS)}/*${randomPath(random)}`;
  return `${field}: ${randomPath(random)}${kind < 0.22 ? '$' : ''}`;
}

export function generatedFile(ruleCount, seed = ruleCount) {
  const random = seededRandom(seed);
  const lines = ['# Generated for the benchmark', 'User-agent: *'];
  for (let index = 0; index < ruleCount; index++) lines.push(randomRule(random));
  for (const name of NAMES.filter(() => random() < 0.15)) lines.push('', `User-agent: ${name}`, randomRule(random));
  return `${lines.join('\n')}\n\nSitemap: https://example.com/sitemap.xml\n`;
}

/** The files in a folder and below it, or 2,000 generated ones, most of them small as real ones are. */
export function loadCorpus(folder) {
  if (folder === undefined) {
    const random = seededRandom(1);
    return Array.from({ length: 2000 }, (_, index) => {
      const ruleCount = index % 250 === 0 ? 1000 + index * 2 : Math.floor(2 ** (random() ** 1.5 * 8));
      const bytes = Buffer.from(generatedFile(ruleCount, index + 1));
      return { name: `generated-${index}`, bytes, text: bytes.toString() };
    });
  }
  return readdirSync(resolve(process.env.INIT_CWD ?? '.', folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => {
      const bytes = readFileSync(join(entry.parentPath, entry.name));
      return { name: entry.name, bytes, text: bytes.toString() };
    });
}

/** URLs for a file: half made from its own rules, and half that have nothing to do with them. */
export function urlsFor(text, count, seed = 7) {
  const random = seededRandom(seed);
  const patterns = [...text.matchAll(/^(?:dis)?allow: *(\/[!"$-~]*)/gim)].map((match) => match[1]);
  const urls = Array.from({ length: count }, () => {
    const fromRule = patterns.length > 0 && random() < 0.5;
    const stem = fromRule ? pick(random, patterns).replaceAll('*', 'x').replace(/\$$/, '') : randomPath(random);
    return `https://example.com${stem}${random() < 0.5 ? pick(random, WORDS) : ''}`;
  });
  // Flat strings, as when they are read from a file or a page.
  return JSON.parse(JSON.stringify(urls));
}
