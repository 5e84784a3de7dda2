import { describe, expect, test } from 'vitest';
import { maskQuery } from '../../src/logs.ts';
import { BROWSER } from '../../src/model/user-agents.ts';
import { logCsv, logHtml, logText } from '../../src/report.ts';
import { analyze, line, rowOf } from './support.ts';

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
