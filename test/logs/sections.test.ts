import { expect, test } from 'vitest';
import { analyze, requestLine } from './support.ts';

const URLS = ['/', '/blog/a', '/blog/blå', '/blog/c', '/shop/?id=1', '/shop/?id=2', '/shop/x', '/one/page'];
const fromChat = (path, status = 200) => ({ path, status, agent: 'browser', referrer: 'https://chatgpt.com/' });

test('each section says who got its listed pages, however their paths are spelt and tagged', async () => {
  const requests = [
    ...['/', '/blog/a', '/blog/a', '/blog/bl%c3%a5', '/unlisted'].map((path) => ({ path, agent: 'Googlebot' })),
    { path: '/blog/bl%C3%A5', agent: 'OAI-SearchBot', status: 304 },
    { path: '/blog/a', agent: 'PerplexityBot', status: 403 },
    { path: '/blog/c', agent: 'GPTBot' },
    { path: '/shop/?id=1&utm_source=chatgpt.com', agent: 'ChatGPT-User' },
    fromChat('/shop/?utm_source=chatgpt.com&id=1'),
    fromChat('/shop/?id=1'),
    fromChat('/blog/a', 301),
  ];
  const urls = [...URLS, '/blog/a'].map((path) => `https://example.com${path}`);
  expect((await analyze(requests.map(requestLine), { urls })).sections).toEqual([
    {
      path: '/blog/',
      listed: 3,
      fetched: { search: 2, aiSearch: 1, aiUser: 0 },
      visits: 0,
      unreadUrls: ['/blog/a', '/blog/c'],
    },
    {
      path: '/shop/',
      listed: 3,
      fetched: { search: 0, aiSearch: 0, aiUser: 1 },
      visits: 2,
      unreadUrls: URLS.slice(4, 7),
    },
    { path: '/', listed: 2, fetched: { search: 1, aiSearch: 0, aiUser: 0 }, visits: 0, unreadUrls: ['/', '/one/page'] },
  ]);
});

test("only the chosen host's pages get a section, and a list may come in batches", async () => {
  async function* urls() {
    yield ['https://www.example.com/a', 'https://other.example/b'];
    yield '/c';
  }
  const { sections } = await analyze([requestLine({ path: '/' })], { urls: urls(), host: 'example.com' });
  expect(sections).toMatchObject([{ unreadUrls: ['/a', '/c'] }]);
});

test('a list past the limit is refused', async () => {
  const job = analyze([requestLine({ path: '/' })], { urls: Array(2_000_001).fill('/') });
  await expect(job).rejects.toMatchObject({ code: 'log-list-too-long' });
});

test("a file's name in the place of the list is refused", async () => {
  await expect(analyze([requestLine({ path: '/' })], { urls: 'sitemap.xml' })).rejects.toThrow('the URLs themselves');
});
