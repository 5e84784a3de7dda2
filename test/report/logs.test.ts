import { parse as parseCsv } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { da } from '../../src/messages/da/index.ts';
import { en } from '../../src/messages/en/index.ts';
import { nb } from '../../src/messages/nb/index.ts';
import { logCsv, logHtml, logNotes, logText, logView, UNPAINTED } from '../../src/report.ts';
import { analyze, line } from '../logs/support.ts';

const CATALOGS = Object.entries({ en, nb, da });
const plain = await analyze([line('GPTBot', '/a')]);
const [GPTBOT] = plain.crawlers;

const crawler = (token, requests, rest = {}) => ({ ...GPTBOT, token, requests, ...rest });
const failed = (requests) => ({ failed: { requests, statuses: { 503: requests } } });
const reportWith = (parts) => ({ ...plain, crawlers: [crawler('GPTBot', 100_000)], ...parts });
const trap = (rest = {}) => ({
  kind: 'filters',
  path: '/shop/fish',
  pages: 1,
  keys: ['colour', 'brand', 'sort'],
  example: '/shop/fish?colour=red&sort=price',
  requests: 61_000,
  bytes: 4_200_000_000,
  urls: 38_000,
  crawlers: ['GPTBot'],
  unnamedRequests: 0,
  exact: true,
  rules: ['/shop/fish?*colour=', '/shop/fish?*brand=', '/shop/fish?*sort='],
  isClosed: false,
  disobeying: [],
  ...rest,
});
const section = (path, listed, unreadUrls = []) => ({
  path,
  listed,
  fetched: { search: listed, aiSearch: listed - unreadUrls.length, aiUser: 1 },
  visits: 2,
  unreadUrls,
});
const trapText = (rest, parts = {}) => logText(reportWith({ traps: [trap(rest)], ...parts }));
const rowsOf = (report) => parseCsv(logCsv(report), { columns: true });

describe('traps', () => {
  test("come first, with their share of the real crawlers' requests and their rules", () => {
    const crawlers = [crawler('GPTBot', 100_000), crawler('Googlebot', 900_000, { identity: 'impostor' })];
    const text = trapText({}, { crawlers, sections: [section('/shop/', 1800), section('/blog/', 100)] });
    expect(text.split('\n').slice(0, 5)).toEqual([
      "61% of crawlers' requests (4.2 GB) went to 38,000 variants of /shop/fish, made by the filters colour, brand and sort. These 3 rules would have saved them. They close none of the 1,900 listed pages, and no page that a visitor came to from search or an AI answer.",
      '  Disallow: /shop/fish?*colour=',
      '  Disallow: /shop/fish?*brand=',
      '  Disallow: /shop/fish?*sort=',
      '  Example: /shop/fish?colour=red&sort=price',
    ]);
    expect(text).toContain('--patch saves that edit');
    expect(text).not.toMatch(/--urls|guard|rate limit/);
  });

  test('without a list, nothing is claimed of one', () => {
    expect(trapText()).toContain('--urls');
    expect(trapText()).not.toContain('listed page');
  });

  test('a long rule stays whole in a narrow terminal', () => {
    const rule = `/${'long-folder/'.repeat(30)}?*sort=`;
    const text = logText(reportWith({ traps: [trap({ rules: [rule] })] }), undefined, { ...UNPAINTED, width: 40 });
    expect(text.split('\n')).toContain(`  Disallow: ${rule}`);
  });

  test.each([
    [{ exact: false, urls: 38_417 }, "About 61% of crawlers' requests (4.2 GB) went to about 38,000 variants"],
    [{ pages: 12, path: '/shop/' }, 'variants of 12 pages under /shop/,'],
    [{ requests: 300, bytes: 0 }, "Less than 1% of crawlers' requests went"],
    [{ requests: 99_900 }, '99% of'],
    [{ requests: 104_000, exact: false }, 'About 100% of'],
    [{ rules: ['/a?'] }, 'This rule would have saved them. It closes no page'],
    [{ disobeying: ['Bytespider'] }, /Bytespider may not obey.*guard.*--to cloudflare/s],
    [{ disobeying: ['AhrefsBot'] }, 'To stop AhrefsBot, add a rule of your own'],
    [{ unnamedRequests: 20_000 }, /20,000 more requests.*rate limit/s],
  ])('%j is worded', (rest, words) => {
    expect(trapText(rest)).toMatch(words);
  });

  test('a few unnamed requests, and a crawler that is not for AI, get no advice that cannot help', () => {
    expect(trapText({ unnamedRequests: 30, disobeying: ['AhrefsBot'] })).not.toMatch(/rate limit|guard|cloudflare/i);
  });

  test('nothing is proposed for one that is closed', () => {
    const text = trapText({ isClosed: true });
    expect(text).toContain('closes these addresses already');
    expect(text).not.toMatch(/Disallow: \/shop|--patch|would have saved/);
  });

  test('a log with none says nothing of traps, also where a family is named', () => {
    const report = reportWith({ suspects: [{ ...trap({ kind: 'values', keys: ['topic'] }), reason: 'may-be-pages' }] });
    expect(logText(report)).toContain('made by many values of topic. They may be real pages');
    expect(logText(report) + logHtml(report).split('<body>')[1]).not.toMatch(/trap/i);
  });

  test.each(CATALOGS)('in %s, each kind and reason has words of its own, and no flag is named', (code, catalog) => {
    const kinds = ['filters', 'joined', 'session', 'revisions', 'calendar', 'copies', 'values'];
    const traps = kinds.flatMap((kind) =>
      [[], ['a'], ['a', 'b']].map((keys) => trap({ kind, keys, disobeying: ['GPTBot'], unnamedRequests: 50_000 })),
    );
    const suspects = ['may-be-pages', 'has-pages', 'unnamed'].map((reason) => ({ ...trap(), reason }));
    const report = reportWith({ traps, suspects, judgedBy: null });
    const view = logView(report, undefined, catalog);
    expect(new Set([...view.traps.traps.map(({ cost }) => cost), ...view.suspects]).size).toBe(24);
    expect(logHtml(report, undefined, { code, catalog }).split('<body>')[1]).not.toMatch(/ --\w|undefined|NaN|\(\)/);
  });
});

describe('which pages AI reads', () => {
  const unread = Array.from({ length: 200_000 }, (_, at) => `/shop/${at}`);
  const report = reportWith({ sections: [section('/shop/', 200_010, unread), section('/blog/', 5, ['/blog/a'])] });

  test('the text and the page are bounded', () => {
    const text = logText(report);
    expect(text).toMatch(/All sections +200,015 +200,015 +14 +2 +4/);
    expect(text).toContain('never fetched 200,001 of the 200,015 listed pages');
    expect(text).toContain('  /shop/9\nThese are the first 10. The CSV has them all. Get it with --format csv.');
    expect(logHtml(report).match(/\/shop\/\d+/g)).toHaveLength(500);
  });

  test('the CSV has every unread page', () => {
    expect(logCsv(report).match(/,unread-page,/g)).toHaveLength(200_001);
  });

  test('nothing is said without a list', () => {
    expect(logText(plain)).not.toContain('Which pages');
  });
});

describe('server errors', () => {
  const errorsOf = (...crawlers) => logView(reportWith({ crawlers })).serverErrors.join(' ');
  const robots = (lastStatus, lastSeen) => ({ robotsTxt: { requests: 1, statuses: {}, lastStatus, lastSeen } });

  test('a real share is a problem, and is in the details too', () => {
    const text = logText(reportWith({ crawlers: [crawler('Googlebot', 15, failed(9))] }));
    expect(text).toMatch(/Googlebot got a server error \(503\) on 9 of its 15 requests\..*drop out of search/);
    expect(text).toMatch(/Failed +9 allowed requests: 503 \(9\)/);
  });

  test.each([
    ['a few in thousands', crawler('Googlebot', 5000, failed(4))],
    ['a single one', crawler('Googlebot', 2, failed(1))],
    ["an impostor's", crawler('Googlebot', 15, { ...failed(9), identity: 'impostor' })],
  ])('%s is none', (_, row) => {
    expect(errorsOf(row)).toBe('');
  });

  test("robots.txt counts by the last answer in any of a crawler's rows", () => {
    const down = crawler('Googlebot', 9, robots(503, '2026-12-11T00:00:00.000Z'));
    expect(errorsOf(down, crawler('Googlebot', 1, robots(200, '2026-12-10T00:00:00.000Z')))).toContain(
      'site is closed',
    );
    expect(errorsOf(down, crawler('Googlebot', 1, robots(200, '2026-12-12T00:00:00.000Z')))).toBe('');
  });
});

test.each(CATALOGS)('in %s, the notes name files by their paths, and only the first few', (_, catalog) => {
  const reasons = ['log-unknown-format', 'log-no-user-agent', 'log-not-text', 'not-a-log', 'log-damaged', 'log-copy'];
  const skipped = reasons.flatMap((reason) =>
    Array.from({ length: 40 }, (_, at) => ({ name: `${reason}/${at}.x`, reason })),
  );
  const logs = [
    { ...plain.logs[0], name: 'old/cut.gz', isCutShort: true },
    { ...plain.logs[0], name: 'new/grown.log', repeats: 'old/first.log' },
  ];
  const notes = logNotes(reportWith({ skipped, logs }), undefined, catalog).join('\n');
  for (const path of [...reasons.map((reason) => `${reason}/4.x`), 'old/cut.gz', 'new/grown.log', 'old/first.log'])
    expect(notes).toContain(path);
  expect(notes).not.toContain('/5.x');
});

describe('the CSV', () => {
  const referral = (source, operator, visits) => ({ source, operator, visits, top: { paths: [], exact: true } });
  const report = reportWith({
    crawlers: [
      crawler('Googlebot', 50, { operator: 'Google', purpose: 'search' }),
      crawler('GPTBot', 40, { identity: 'impostor' }),
      crawler('GPTBot', 30, failed(3)),
      crawler('OAI-SearchBot', 20, { purpose: 'ai-search' }),
    ],
    unknownBots: [{ name: 'NewBot', requests: 7, userAgent: 'NewBot/1' }],
    referrals: [referral('ChatGPT', 'OpenAI', 5), referral('Gemini', 'Google', 2), referral('Grok', 'xAI', 1)],
    sections: [section('/shop/', 3, ['/shop/a'])],
    traps: [trap()],
  });

  test("has each operator's visits once, and new rows that spoil no sum over crawlers", () => {
    expect(rowsOf(report).map(({ row, crawler, requests, visits }) => [row, crawler, requests, visits])).toEqual([
      ['crawler', 'Googlebot', '50', '2'],
      ['crawler', 'GPTBot', '40', ''],
      ['crawler', 'GPTBot', '30', '5'],
      ['crawler', 'OAI-SearchBot', '20', ''],
      ['bot', 'NewBot', '7', ''],
      ['assistant', '', '', '1'],
      ['section', '', '', '2'],
      ['unread-page', '', '', ''],
      ['trap', '', '', ''],
    ]);
    expect(rowsOf(report)[2].failed).toBe('3');
    expect(rowsOf(report).at(-1)).toMatchObject({ bytes: '', trap_requests: '61000', urls: '38000' });
  });

  test('keeps its first columns in their places', () => {
    expect(logCsv(report)).toMatch(
      /^crawler,operator,purpose,identity,doubt,requests,bytes,statuses,first_seen,last_seen,top_paths,disallowed,disallowed_served,disallowed_rules,refused,robots_txt_statuses,row,/,
    );
  });
});

test('text from a log stays text', () => {
  const odd = '=<script>\u001b[2J';
  const family = trap({ path: odd, keys: [odd], example: odd, rules: [odd] });
  const report = reportWith({
    traps: [family],
    suspects: [{ ...family, reason: 'has-pages' }],
    sections: [section(odd, 2, [odd])],
    skipped: [{ name: odd, reason: 'not-a-log' }],
  });
  expect(logText(report) + logCsv(report) + logHtml(report)).not.toContain('\u001b');
  expect(logHtml(report)).not.toContain('<script');
  expect(logCsv(report)).not.toContain(',=');
});

test('a report from before traps, sections and failures were counted is still rendered', () => {
  const { traps, suspects, sections, crawlers, ...rest } = plain;
  const stored = { ...rest, crawlers: crawlers.map(({ failed, ...row }) => row) };
  expect(logText(stored)).toBe(logText(plain));
  expect(logHtml(stored)).toBe(logHtml(plain));
  expect(rowsOf(stored)).toMatchObject([{ crawler: 'GPTBot', requests: '1', failed: '' }]);
});
