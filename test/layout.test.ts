import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const SRC = fileURLToPath(new URL('../src', import.meta.url));

/** A folder imports only from its own row and those below. docs/architecture.md has the same table. */
const ROWS = [
  ['cli'],
  ['server', 'web'],
  ['node.ts'],
  ['audit'],
  ['logs'],
  ['net'],
  ['index.ts'],
  ['report'],
  ['policy'],
  ['lint'],
  ['compare', 'edit', 'lists'],
  ['core'],
  ['crawlers', 'messages'],
];
const NODE_ONLY = ['cli', 'server', 'node.ts', 'audit', 'logs', 'net'];

const partOf = (path) => relative(SRC, path).split(sep)[0];
const rowOf = (part) => ROWS.findIndex((row) => row.includes(part));

const files = readdirSync(SRC, { recursive: true, encoding: 'utf8' }).filter((name) => /\.tsx?$/.test(name));
const imports = files.flatMap((name) => {
  const path = join(SRC, name);
  const specifiers = readFileSync(path, 'utf8').matchAll(/(?:\bfrom |\bimport[ (])'([^']+)'/g);
  return [...specifiers].map(([, specifier]) => ({
    text: `${name} imports ${specifier}`,
    specifier,
    from: partOf(path),
    to: specifier.startsWith('.') ? partOf(join(dirname(path), specifier)) : null,
  }));
});
const those = (isWrong) => imports.filter(isWrong).map(({ text }) => text);

test('every folder has its row', () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(readdirSync(SRC).filter((part) => rowOf(part) < 0)).toEqual([]);
});

test('imports go down, and never across', () => {
  expect(
    those(({ from, to }) => to !== null && to !== from && rowOf(to) <= rowOf(from) && from !== 'messages'),
  ).toEqual([]);
  expect(those(({ from, to }) => from === 'messages' && to !== null && rowOf(to) < rowOf(from))).toEqual([]);
});

test('code that runs in a browser uses nothing of Node', () => {
  expect(
    those(
      ({ from, to, specifier }) =>
        !NODE_ONLY.includes(from) && (specifier.startsWith('node:') || NODE_ONLY.includes(to)),
    ),
  ).toEqual([]);
});

test('the core has no outside dependency', () => {
  expect(those(({ from, to }) => ['core', 'crawlers'].includes(from) && (to === null || to === 'messages'))).toEqual(
    [],
  );
});
