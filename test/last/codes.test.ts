import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { afterAll, expect, inject, test } from 'vitest';
import { en } from '../../src/messages.ts';

const produced = readFileSync(inject('producedCodes'), 'utf8').split('\n');
afterAll(() => rmSync(inject('producedCodes')));

test.each(['findings', 'errors'])('the other tests have produced each of the %s', (kind) => {
  expect(Object.keys(en[kind]).filter((code) => !produced.includes(code))).toEqual([]);
});

test('the manual explains each finding', () => {
  const docs = new URL('../../docs/', import.meta.url);
  const pages = readdirSync(docs).filter((name) => name.endsWith('.md'));
  const manual = pages.map((name) => readFileSync(new URL(name, docs), 'utf8')).join('\n');
  const isExplained = (code) => manual.includes(`\n### ${code}\n`) || manual.includes(`\n| \`${code}\``);
  expect(Object.keys(en.findings).filter((code) => !isExplained(code))).toEqual([]);
});
