import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Scanner } from '../../src/core/scanner.ts';
import { Source } from '../../src/core/source.ts';
import { DIALECTS, parse } from '../../src/index.ts';
import { textOf } from '../support/arbitraries.ts';

const encode = (text) => new TextEncoder().encode(text);
const PARTS = [
  'Disallow: /',
  'dISALLOW :',
  'Allow:',
  'User-agent: *',
  '\n',
  '\n',
  '\r',
  '\r\n',
  ' ',
  '\t',
  '\0',
  '\f',
  '#',
  'a',
  'é',
  '€',
  '😀',
  '\ud83d',
];

function* linesOf(source) {
  for (const scanner = new Scanner(source, 'rfc9309'); scanner.next(); ) {
    yield [source.read(scanner.start, scanner.end), scanner.field];
  }
}

test('lines and fields are those that a regular expression finds, while other files are read in between', () => {
  fc.assert(
    fc.property(textOf(PARTS, 0, 10), textOf(PARTS, 0, 10), fc.boolean(), (written, other, asBytes) => {
      const text = asBytes ? written.toWellFormed() : written;
      const lines = text.split(/\r\n|\r|\n/);
      if (lines.at(-1) === '') lines.pop();
      const fieldOf = (line) => /^[ \t]*(disallow|allow|user-agent)[ \t]*:/i.exec(line)?.[1].toLowerCase() ?? null;
      const found = [];
      for (const line of linesOf(new Source(asBytes ? encode(text) : text))) {
        found.push(line);
        if (found.length % 2 === 0) parse(other);
      }
      expect(found).toEqual(lines.map((line) => [line, fieldOf(line)]));
    }),
    { numRuns: 3000 },
  );
});

test('what is left of a longer file does not run on into a shorter one', () => {
  parse('User-agent: *\nDisallow: /a\nDisallow: /b');
  expect(parse('User-agent: *\nDisallow: /a\nDisal').isAllowed('/b', 'Bot')).toBe(true);
});

test.each(DIALECTS)('a caller may use its bytes again, in %s', (dialect) => {
  const bytes = encode('\uFEFFUser-agent: *\nDisallow: /a\nDisallow: /blå€\nSitemap: https://a.example/å.xml');
  const robots = parse(bytes);
  parse(bytes.fill(35));
  expect(robots.isAllowed('/a', 'Bot', { dialect })).toBe(false);
  expect(robots.explain('/blå€', 'Bot', { dialect }).rule).toEqual({ type: 'disallow', pattern: '/blå€', line: 3 });
  expect(robots.sitemaps).toEqual(['https://a.example/å.xml']);
});

test('every byte comes back as it was given', () => {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  expect(new Source(bytes).bytesOf(0, 256)).toEqual(bytes);
});

test('a large file of bytes beyond ASCII is read whole after another', () => {
  const robots = parse(encode(`#${'é'.repeat(250_000)}\nUser-agent: *\nDisallow: /a`));
  parse('');
  expect(robots.isAllowed('/a', 'Bot')).toBe(false);
});
