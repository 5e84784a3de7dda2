import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSitemap } from '../../src/lists/sitemap.ts';

async function urlsIn(content, chunkSize = 1000) {
  const bytes = Buffer.from(content);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  const found = [];
  for await (const { urls } of readSitemap(chunks())) found.push(...urls);
  return found;
}

const URLS = ['https://a.test/?a&b', 'https://a.test/blå'];
const XML = `\uFEFF\n<?xml version="1.0"?><s:urlset><s:url><s:loc> https://a.test/?a&amp;b </s:loc>
<image:image><image:loc>https://a.test/a.png</image:loc></image:image></s:url>
<url><loc><![CDATA[https://a.test/blå]]></loc></url></s:urlset>`;

test.each([
  ['XML', XML],
  ['gzip', gzipSync(XML)],
  ['text', `\uFEFF${URLS.join(' \r\n\r\n')}`],
  [
    'RSS',
    `<rss><channel><link>https://a.test/</link>${URLS.map((url) => `<item><link>${url}</link></item>`).join('')}</channel></rss>`,
  ],
  ['Atom', `<feed>${URLS.map((url) => `<entry><link href="${url}"/></entry>`).join('')}</feed>`],
])('%s, in chunks of any size', async (_, content) => {
  for (const size of [1, 7, 1000]) expect(await urlsIn(content, size)).toEqual(URLS);
});

test.each([
  ['not-a-sitemap', ''],
  ['not-a-sitemap', '<!doctype html><html></html>'],
  ['not-a-sitemap', 'Not found'],
  ['not-a-sitemap', `<urlset>${'<a>'.repeat(100_000)}`],
  ['sitemap-cut-short', XML.slice(0, -20)],
  ['sitemap-cut-short', gzipSync(XML).subarray(0, 60)],
  ['sitemap-too-large', gzipSync(`<urlset>${' '.repeat(60e6)}`)],
])('%s (%#)', async (code, content) => {
  await expect(urlsIn(content)).rejects.toMatchObject({ code });
});

test('any input gives URLs or a named error', () => {
  const part = fc.oneof(
    fc.string(),
    fc.constantFrom('<urlset>', '<url>', '<loc>', '</loc>', '</urlset>', URLS[0], '\x1f', '\n'),
  );
  return fc.assert(
    fc.asyncProperty(fc.array(part), async (parts) => {
      const result = await urlsIn(parts.join(''), 5).catch((error) => error.name);
      expect(result === 'RobotsproofError' || result.every((url) => /^(?:http|\/)/i.test(url))).toBe(true);
    }),
  );
});

const entry = (loc) => `<url><loc>${loc}</loc></url>`;
const [A, B] = ['https://a.test/a.pdf', 'https://a.test/b'];

test.each([
  ['relative addresses', entry('/a.pdf') + entry('../b'), [A, B], ['relative-url', 'relative-url']],
  ['no scheme', entry('//a.test/a.pdf') + entry('a.test/b'), [A, B], ['relative-url', 'relative-url']],
  ['a missing </url>', `<url><loc>${A}</loc>${entry(B)}${entry(A)}`, [A, B, A], ['unclosed-entry']],
  ['no </url> at all', `<url><loc>${A}</loc>`.repeat(500), Array(500).fill(A), ['unclosed-entry']],
  ['the last </url> missing', `${entry(A)}<url><loc>${B}</loc>`, [A, B], ['unclosed-entry']],
  ['a missing </loc>', `<url><loc>${A}<lastmod>2027</lastmod></url>${entry(B)}`, [A, B], ['unclosed-entry']],
  ['capitals', `<URL><LOC>${A}</LOC></URL>`, [A], []],
  ['entries without an address', `${entry('None')}<url/>${entry(A)}${entry('')}`, [A], Array(3).fill('not-a-url')],
  ['bytes that are not UTF-8', entry(`${B}å`) + entry(A), [A], ['bad-bytes']],
])('with %s, no URL is lost in silence', async (_, body, urls, kinds) => {
  const bytes = Buffer.from(`<urlset>${body}</urlset>`, 'latin1');
  const parts = [];
  for await (const part of readSitemap(new Blob([bytes]).stream(), { base: 'https://a.test/maps/1.xml' }))
    parts.push(part);
  expect(parts.flatMap((part) => part.urls)).toEqual(urls);
  expect(parts.flatMap(({ flaws }) => flaws.map(({ kind }) => kind))).toEqual(kinds);
});
