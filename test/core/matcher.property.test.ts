import fc from 'fast-check';
import { expect, test } from 'vitest';
import { requestPath } from '../../src/core/url.ts';
import { DIALECTS, parse } from '../../src/index.ts';
import { textOf } from '../support/arbitraries.ts';

/** Tries every rule with a regular expression. */
function naiveIsAllowed(rules, path, dialect) {
  const lengthOf = (pattern) =>
    (dialect === 'yandex' ? pattern.replace(/\$$/, '').replaceAll('*', '') : pattern).length;
  const matching = rules.filter(([, pattern]) => {
    const body = pattern.replace(/\$$/, '').replace(/[.?$]/g, '\\$&').replaceAll('*', '.*');
    return new RegExp(`^${body}${pattern.endsWith('$') ? '$' : ''}`).test(path);
  });
  const longest = Math.max(...matching.map(([, pattern]) => lengthOf(pattern)));
  return (
    matching.length === 0 || matching.some(([field, pattern]) => field === 'Allow' && lengthOf(pattern) === longest)
  );
}

// A and a share a branch of the index.
const WORDS = ['a', 'A', 'b', 'ab', 'abc', 'bca', '/', '$', '.x'];
const pattern = fc
  .tuple(fc.constantFrom('/', '/', '/*', '*'), textOf([...WORDS, '*'], 0, 5), fc.constantFrom('', '', '$', '?q'))
  .map((parts) => parts.join(''));
const rules = fc.array(fc.tuple(fc.constantFrom('Allow', 'Disallow'), pattern), { maxLength: 250, size: 'max' });
const path = fc.tuple(textOf(WORDS, 0, 7), fc.constantFrom('', '?q=1')).map((parts) => `/${parts.join('')}`);

test.each(DIALECTS)('the %s matcher agrees with a naive one, with and without its index', (dialect) => {
  fc.assert(
    fc.property(rules, fc.array(path, { minLength: 20, maxLength: 20 }), (list, paths) => {
      const text = `User-agent: *\n${list.map((rule) => rule.join(': ')).join('\n')}`;
      const indexed = parse(text);
      for (const url of paths) {
        const explanation = indexed.explain(url, 'Bot', { dialect });
        expect(explanation.allowed).toBe(naiveIsAllowed(list, url, dialect));
        expect(parse(text).explain(url, 'Bot', { dialect })).toEqual(explanation);
      }
    }),
  );
});

test('the first look-up and later ones agree on rules that the dialects read differently', () => {
  const parts = ['a', '/', '%61', '%2A', '%2f', '?', ':', '%3A', 'é', '%C3%A9', ' ', '#', '*', '$', '/index.html', '&'];
  const file = fc.array(
    fc.tuple(fc.constantFrom('Allow: /', 'Disallow: /', 'Disallow: ', 'Allow: *'), textOf(parts, 0, 3)),
    { maxLength: 6 },
  );
  fc.assert(
    fc.property(file, textOf(parts, 0, 3), fc.constantFrom('Googlebot', 'Bot', 'YandexBot'), (list, tail, agent) => {
      const text = `User-agent: *\n${list.map((rule) => rule.join('')).join('\n')}`;
      const robots = parse(new TextEncoder().encode(text));
      robots.explain('/', agent);
      expect(robots.explain(`/${tail}`, agent)).toEqual(parse(text).explain(`/${tail}`, agent));
    }),
    { numRuns: 3000 },
  );
});

test('the shortcut for plain URLs gives what the URL parser gives', () => {
  const parts = [...'a/.?#%\'"`{}\\<> [];@:=&*$~\t', '..', '%2e', '%2E', 'é'];
  fc.assert(
    fc.property(textOf(parts, 0, 6), (tail) => {
      const url = new URL(`https://example.com/${tail}`);
      url.hash = '';
      expect(requestPath(`https://example.com/${tail}`)).toBe(url.href.slice(url.origin.length));
    }),
    { numRuns: 5000 },
  );
});
