import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPlainlySite, readSiteAddress } from '../../src/lists/site-address.ts';
import { readSiteList } from '../../src/lists/site-list.ts';

test.each([
  [' Example.com ', 'https://example.com/'],
  ['example.com/shop?a#b', 'https://example.com/shop?a'],
  ['bücher.example.com', 'https://xn--bcher-kva.example.com/'],
  ['localhost:3000', 'http://localhost:3000/'],
  ['127.0.0.1', 'http://127.0.0.1/'],
  ['[::1]:8443', 'https://[::1]:8443/'],
  ['ann:secret@example.com', 'https://example.com/'],
  ['HTTP://intranet', 'http://intranet/'],
])('%s is a site', (typed, url) => {
  expect([readSiteAddress(typed).url, isPlainlySite(typed)]).toEqual([url, true]);
});

const NO_SITES =
  'robot.txt robots.tx robots.new robots.txt.bak robots.txt.in notes.md ./x dir/robots.txt dev/robots.txt 1.5';
test.each([...NO_SITES.split(' '), 'ann@example.com', 'htps://example.com', 'C:\\robots.txt', ''])(
  '%s is no site',
  (typed) => {
    expect(isPlainlySite(typed)).toBe(false);
  },
);

test.each([
  '\uFEFFexample.com\r\n\r\n  # old\r\n https://example.org/ # new\r\n',
  'example.com, example.org',
  'Client,Website,Contact\n"Example.net",example.com,ann@example.net\nNone,,\n"B, Inc.","https://example.org",\n',
  'Our sites\n\nKunde;Nettsted;Pris\nA;example.com;1,5\n;;\nB;example.org;2,5\n',
  'Exported 01.02.2027\nName\tURL\nA\tsc-domain:example.com\nB\texample.org',
  'Domain\rexample.com\rexample.org',
])('the list %j', (text) => {
  const { addresses, faults } = readSiteList(text);
  expect([addresses.map(({ origin }) => origin), faults]).toEqual([['https://example.com', 'https://example.org'], []]);
});

test('a line without an address is named, without its password', () => {
  const { addresses, faults } = readSiteList('example.con\nexample.com\n\nftp://ann:secret@example.org\n');
  expect(addresses).toHaveLength(1);
  expect(faults.map(({ args }) => args)).toEqual([
    { line: 1, text: 'example.con' },
    { line: 4, text: 'ftp://example.org' },
  ]);
  expect(() => readSiteList('\n')).toThrow('no site');
});

test('any list gives sites or a named error', () => {
  const part = fc.oneof(fc.string(), fc.constantFrom('example.com', '"', ',', ';', '\n', 'url', '#'));
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      try {
        const { addresses, faults } = readSiteList(parts.join(''));
        return addresses.length + faults.length > 0;
      } catch (error) {
        return error.name === 'RobotsproofError';
      }
    }),
  );
});

test('a comma inside a URL of a plain list does not cut it', () => {
  const { addresses } = readSiteList('a.example.com\nhttps://b.example.com/p/a,b\n');
  expect(addresses.map(({ url }) => url)).toEqual(['https://a.example.com/', 'https://b.example.com/p/a,b']);
});
