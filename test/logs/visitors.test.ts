import { describe, expect, test } from 'vitest';
import { maskQuery } from '../../src/logs.ts';
import { BROWSER } from '../../src/model/user-agents.ts';
import { logCsv, logHtml, logText } from '../../src/report.ts';
import { analyze, line, requestLine, rowOf } from './support.ts';

const from = (referrer, path = '/', status = 200, agent = BROWSER) =>
  line(agent, path, status).replace('"-"', `"${referrer}"`);

describe('visits from AI answers', () => {
  test.each([
    ['ChatGPT', from('https://chatgpt.com/')],
    ['ChatGPT', from('-', '/?a=1&utm_source=chatgpt.com')],
    ['ChatGPT', from('https://chat.openai.com/c/1', '/made-up', 404)],
    ['Perplexity', from('https://www.perplexity.ai', '/guide.pdf')],
    ['Claude', from('https://claude.ai/', '/?utm_source=chatgpt.com')],
    ['Gemini', from('https://gemini.google.com/')],
    ['ChatGPT', from('android-app://com.openai.chatgpt/')],
    ['Perplexity', from('android-app://ai.perplexity.app.android/')],
    [undefined, from('android-app://com.google.android.gm/')],
    [undefined, from('https://www.google.com/?q=chatgpt.com')],
    [undefined, from('https://chatgpt.com.example/')],
    [undefined, from('https://notyou.com/')],
    [undefined, from('-', '/?utm_source=newsletter')],
    [undefined, from('https://chatgpt.com/', '/old', 301)],
    [undefined, from('https://chatgpt.com/', '/logo.png')],
    [undefined, from('https://shop.example/?utm_source=chatgpt.com', '/collect?utm_source=chatgpt.com')],
    [undefined, from('-', '/?utm_source=chatgpt.com', 200, 'GPTBot')],
    [undefined, from('-', '/?utm_source=chatgpt.com', 200, 'curl/8.5.0')],
  ])('%s (%#)', async (source, text) => expect((await analyze([text])).referrals[0]?.source).toBe(source));

  test('each operator has its pages taken for each visit sent', async () => {
    const report = await analyze([
      ...['/a', '/b', '/robots.txt', '/logo.png'].map((path) => line('GPTBot', path)),
      line('ChatGPT-User', '/a'),
      line('OAI-SearchBot', '/a', 403),
      line('ClaudeBot', '/a'),
      line('Googlebot', '/a'),
      from('https://chatgpt.com/', '/a?utm_source=chatgpt.com&utm_medium=ai'),
      from('https://chatgpt.com/', '/a'),
      from('https://gemini.google.com/', '/b?size=9'),
    ]);
    expect(report.referrals).toMatchObject([
      { source: 'ChatGPT', visits: 2, top: { paths: [{ path: '/a', requests: 2 }] } },
      { source: 'Gemini', visits: 1, top: { paths: [{ path: '/b?size=…' }] } },
    ]);
    expect(report.operators).toEqual([
      { operator: 'OpenAI', pages: 3, visits: 2, pagesPerVisit: 1.5 },
      { operator: 'Anthropic', pages: 1, visits: 0, pagesPerVisit: null },
      { operator: 'Google', pages: 0, visits: 1, pagesPerVisit: 0 },
    ]);
    expect(logText(report)).toMatch(/OpenAI +3 +2 +1\.5\n/);
  });
});

describe("a visitor's data", () => {
  test.each([
    ['/reset?token=abc&email=a@b.example', '/reset?token=…&email=…'],
    ['/a?next=/b?token=abc;def&empty=&print', '/a?next=…&empty=&print'],
    ['/a?9f8e7d6c5b', '/a?…'],
    ['/a?ann@b.example=1&f%5Bsize%5D=9', '/a?…=…&f%5Bsize%5D=…'],
    ['/a;jsessionid=9f8e', '/a;jsessionid=…'],
    ['/a#access_token=9f8e', '/a#access_token=…'],
    ['/a&token=9f8e', '/a&token=…'],
    ['/q&a', '/q&a'],
    ['/a=b/c', '/a=b/c'],
  ])('%s is shown as %s', (path, shown) => expect(maskQuery(path)).toBe(shown));

  test('the real URL is judged', async () => {
    const lines = ['/a?sort=price', '/a?sort=name'].map((path) => line('bingbot', path));
    expect(rowOf(await analyze(lines, { robots: 'User-agent: *\nDisallow: /*=price' }), 'bingbot')).toMatchObject({
      disallowed: { requests: 1 },
      top: { paths: [{ path: '/a?sort=…', requests: 2 }] },
    });
  });

  const DAMAGED =
    '198.51.100.77 - hunter [oops] "GET /a?token=hunter HTTP/1.1" 2001:db8::77 {"email":"hunter@b.example"}';
  const LEAK = /hunter|198\.51|db8|203\.0\.113/;

  test('reaches no report', async () => {
    const path = '/cart/?token=hunter';
    const report = await analyze([
      line('GPTBot', path),
      line('bingbot', '/?t=hunter', 403),
      from('https://claude.ai/chat/hunter', path),
      line('FeedBot/1.0 (key=hunter; hunter@b.example)'),
      DAMAGED,
    ]);
    expect(report.unknownBots[0].userAgent).toBe('FeedBot/1.0 (key=…; …@b.example)');
    expect(report.unreadable.first.text).toContain('000.00.000.00 - xxxxxx [xxxx] "GET /x?xxxxx=xxxxxx HTTP/0.0"');
    for (const render of [JSON.stringify, logText, logHtml, logCsv]) expect(render(report)).not.toMatch(LEAK);
  });

  test('reaches no error', async () => {
    const { code, message, args } = await analyze([DAMAGED]).catch((error) => error);
    expect(code).toBe('log-unknown-format');
    expect(message + JSON.stringify(args)).not.toMatch(LEAK);
  });
});

test('a tag that the site hands on to its own links makes no further visit', async () => {
  const tagged = (path) => `${path}?utm_source=chatgpt.com`;
  const lines = [
    from('-', tagged('/')),
    ...['/a', '/b', '/c'].map((path) => from('https://shop.example/', tagged(path))),
  ];
  expect((await analyze(lines)).referrals).toMatchObject([{ visits: 1 }]);
});

describe('a value in a top path', () => {
  const by = (clients, path) =>
    Array.from({ length: clients }, (_, n) =>
      requestLine({ path, agent: 'browser', referrer: 'https://shop.example/', address: `198.51.100.${n}` }),
    );
  const shown = async (path, more = [], urls = undefined) =>
    rowOf(await analyze([line('bingbot', path), ...more], { urls }), 'bingbot').top.paths.map((top) => top.path);

  test.each(['/?p=123', '/files/?C=N;O=D', '/item/550e8400-e29b-41d4-a716-446655440000'])(
    'is shown if many share it or the list has it: %s',
    async (path) => {
      expect(await shown(path, by(5, path))).toEqual([path]);
      expect(await shown(path, [], [path])).toEqual([path]);
      expect(await shown(path, Array(20).fill(by(2, path)).flat())).toEqual([maskQuery(path)]);
      expect(maskQuery(path)).toContain('…');
    },
  );

  test.each([
    ['/reset/9f8a7b6c5d4e3f2a1b0c', '/reset/…'],
    ['/accounts/reset/MQ/c5v2kl-Xy/', '/accounts/reset/MQ/…/'],
    ['/unsubscribe/ann@b.example', '/unsubscribe/…'],
    ['/a?token=abc', '/a?token=…'],
    ['/a?u=ann%40b.example', '/a?u=…'],
    ['/a?Zx9Kq2Lm7Pw4Rt8Y', '/a?…'],
  ])('is masked though mail scanners share it: %s', async (path, masked) =>
    expect(await shown(path, by(9, path))).toEqual([masked]),
  );

  test("is shown on crawlers' word only if it is a short number, or tiny and on many pages", async () => {
    const fetched = (path) =>
      Array.from({ length: 9 }, (_, n) => line('ChatGPT-User', path, 200, { address: `192.0.2.${n}` }));
    expect(await shown('/a?name=Jane&id=123', fetched('/a?name=Jane&id=123'))).toEqual(['/a?name=…&id=123']);
    expect(
      await shown(
        '/a/?C=N',
        [1, 2, 3, 4].map((n) => line('GPTBot', `/${n}/?C=N`)),
      ),
    ).toEqual(['/a/?C=N']);
  });

  test.each(['/ip/198.51.100.78', '/track/+4791234567', '/s/a8Kd92Lx'])('%s is masked', (path) =>
    expect(maskQuery(path)).toMatch(/\/…$/),
  );

  test('that is shown leaves the count of those that are masked', async () => {
    const lines = [1, 1, 1, 2, 3].map((id) => line('bingbot', `/?p=${id}`));
    expect(rowOf(await analyze([...lines, ...by(5, '/?p=1')]), 'bingbot').top.paths).toEqual([
      { path: '/?p=1', requests: 3 },
      { path: '/?p=…', requests: 2 },
    ]);
  });

  test.each([
    '/iPhone-15-Pro-Max-256GB',
    '/dp/B08N5WRWNW',
    '/wiki/Harry_Potter_and_the_Philosopher%27s_Stone',
    '/2026/12/01/how-to-reset-your-password/',
    '/help/password/forgot-it',
    '/assets/app.3f9a8c7b5d1e2f40.js',
    '/%D9%85%D8%AD%D8%B5%D9%88%D9%84-%D8%B4%D9%85',
    '/@ann/posts/1234567890123456789',
  ])('%s holds no token', (path) => expect(maskQuery(path)).toBe(path));
});

test("Caddy's abort is a refusal, and a server's errors are counted apart", async () => {
  const request = { remote_ip: '203.0.113.9', uri: '/a', headers: { 'User-Agent': ['bingbot/2.0'] } };
  const aborted = JSON.stringify({ ts: 1796900000, msg: 'handled request', request, size: 0, status: 0 });
  const report = await analyze([
    aborted,
    ...Array.from({ length: 15 }, (_, n) => line('Googlebot', '/', n < 9 ? 503 : 200)),
  ]);
  expect(rowOf(report, 'bingbot')).toMatchObject({ statuses: { 0: 1 }, refused: { requests: 1 } });
  expect(rowOf(report, 'Googlebot')).toMatchObject({ failed: { requests: 9 }, refused: { requests: 0 } });
  expect(logText(report)).toContain('Googlebot got a server error (503) on 9 of its 15 requests');
});
