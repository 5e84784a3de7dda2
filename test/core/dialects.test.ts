import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { agentsOf } from '../../src/compare/agents.ts';
import { RobotsFile } from '../../src/core/robots.ts';
import { compare, explainer, lint, parse, repair } from '../../src/index.ts';
import { allPaths, messyFile } from '../support/arbitraries.ts';

const all = (...rules) => `User-agent: *\n${rules.join('\n')}\n`;
const above = (name, line) => `User-agent: ${name}\n${line}\nUser-agent: BadBot\nDisallow: /\n`;
const BY_STANDARD = { dialect: 'rfc9309' };

describe('verdicts', () => {
  test.each([
    ['bingbot', 'a delay ends a run of names', above('bingbot', 'Crawl-delay: 5'), true],
    ['bingbot', 'so does a field that it does not know', above('msnbot', 'Host: a.example'), true],
    ['YandexBot', 'a delay ends a run of names', above('Yandex', 'Crawl-delay: 5'), true],
    ['YandexBot', 'so does a blank line', above('Yandex', ''), true],
    ['YandexImages', 'and a comment', above('YandexImages', '# more'), true],
    ['YandexBot', 'an empty Disallow opens the site', all('Disallow: /', 'Disallow: # nothing'), true],
    ['YandexBot', 'a final $ has no length', all('Disallow: /page$', 'Allow: /page'), true],
    ['YandexBot', 'nor has a wildcard', all('Disallow: /pag', 'Allow: /p**'), false],
    ['YandexBot', 'a name with more words is another', 'User-agent: Yandex bots\nDisallow: /', true],
    ['YandexBot', 'a file over the limit is no file', `${all('Disallow: /')}#${'x'.repeat(512_000)}`, true],
  ])('%s departs from the standard: %s', (agent, _, text, allowed) => {
    const robots = parse(text);
    expect(robots.explain('/page', agent)).toMatchObject({ allowed, assumed: true });
    expect(robots.isAllowed('/page', agent, BY_STANDARD)).toBe(!allowed);
  });

  test.each([
    ['bingbot', 'bing', above('bingbot', '\n# see: below')],
    ['bingbot', 'bing', 'User-agent: bingbot\nCrawl-delay: 5\nDisallow: /'],
    ['YandexBot', 'yandex', 'User-agent: YandexBot/3.0\n\nDisallow: /'],
    ['YandexBot', 'yandex', all('Disallow:', 'Disallow: /p')],
    ['YandexBot', 'yandex', all('Allow:', 'Disallow: /')],
  ])('%s agrees with it, so nothing is assumed: %s %j', (agent, dialect, text) => {
    expect(parse(text).explain('/page', agent)).toMatchObject({ allowed: false, assumed: false, dialect });
  });

  test('one line can decide URLs that are assumed and URLs that are not', () => {
    const robots = parse(above('bingbot', 'Crawl-delay: 5').replace('Disallow: /', 'Disallow: /a'));
    expect(['/a', '/b'].map(explainer(robots, 'bingbot', ({ assumed }) => assumed))).toEqual([true, false]);
  });
});

describe('compare', () => {
  const rows = (before, after) =>
    compare(before, after).changes.map(({ agents, dialect, assumed }) => ({ agents, dialect, assumed }));

  test('a delay above a block does not close the site to Bing', () => {
    expect(rows('', above('bingbot', 'Crawl-delay: 5'))).toEqual([
      { agents: ['BadBot'], dialect: 'rfc9309', assumed: [] },
    ]);
  });

  test('a change in a reported dialect alone is assumed', () => {
    const before = 'User-agent: bingbot\nUser-agent: BadBot\nDisallow: /';
    expect(rows(before, above('bingbot', 'Foo: bar'))).toEqual([
      { agents: ['bingbot'], dialect: 'bing', assumed: ['bingbot'] },
    ]);
  });

  test('files that differ only if Bing follows the standard are not called the same', () => {
    const after = above('bingbot', 'Crawl-delay: 5\nDisallow:');
    expect(rows(above('bingbot', 'Crawl-delay: 5'), after)).toEqual([
      { agents: ['bingbot'], dialect: 'rfc9309', assumed: ['bingbot'] },
    ]);
  });

  test('where the readings agree there are no more rows', () => {
    const { changes } = compare(all('Disallow:', 'Allow: /*.css'), all('Disallow: /*?sort=', 'Allow: /*.css'));
    expect(changes.map(({ dialect }) => dialect)).toEqual(['google', 'rfc9309']);
    expect(changes[1].agents).toEqual(expect.arrayContaining(['bingbot', 'YandexBot']));
  });
});

describe('lint', () => {
  const summary = (text) =>
    lint(text).map(({ line, severity, code, args }) => `${line} ${severity} ${args.cause ?? code}`);

  test('names whom a run-together block closes the site to, and whom not', () => {
    const [found] = lint(`User-agent: Slurp\n${above('bingbot', 'Crawl-delay: 5')}`);
    expect(found).toMatchObject({ code: 'groups-run-together', severity: 'error' });
    expect(found.message).toContain('closes the whole site to Slurp. For bingbot the group is reported to end here');
    expect(summary(above('bingbot', 'Crawl-delay: 5'))).toEqual(['1 warning groups-run-together']);
  });

  test.each([
    ['User-agent: Yandex\nDisallow: /\nDisallow:', '3 warning empty-disallow'],
    [all('Disallow: /shop/', 'Allow: /*.css$'), undefined],
    [all('Allow: /shop', 'Disallow: /shop$'), '3 info wildcard-length'],
    [above('Yandex', ''), '1 info gap-in-names'],
    ['User-agent: Yandex bots\nDisallow: /a', '1 info longer-name'],
  ])('where Yandex turns a rule around: %j', (text, expected) => {
    expect(summary(text).filter((line) => !line.includes('misspelt'))).toEqual(
      expected === undefined ? [] : [expected],
    );
  });

  test('a rule that only Yandex heeds is not offered for deletion', () => {
    const [found, ...others] = lint(all('Allow: /a*', 'Disallow: /ab'));
    expect([found.code, found.repair, others]).toEqual(['rule-overridden', undefined, []]);
  });

  test.each([
    [
      'a copy of the rules for *',
      `User-agent: Slurp\nCrawl-delay: 5\n\n${all('Disallow: /login')}`,
      ['Disallow: /login'],
    ],
    ['an empty rule for * above a block', above('*', 'Crawl-delay: 5'), ['Disallow:']],
    ['one that opens nothing to Yandex', all('Disallow: /') + above('*', 'Crawl-delay: 5'), ['Allow:']],
    ['none where * closes the site', `User-agent: Slurp\nCrawl-delay: 5\n\n${all('Disallow: /')}`, undefined],
    [
      "none where * shares Googlebot's rules",
      `${all('Crawl-delay: 5')}\nUser-agent: Googlebot\nDisallow: /a`,
      undefined,
    ],
  ])('the repair of groups that run together: %s', (_, text, lines) => {
    expect(lint(text).find(({ code }) => code === 'groups-run-together').repair?.[0].lines).toEqual(lines);
  });

  test('thousands of repeats are all found, and can go together', () => {
    const text = all(...Array(4500).fill('Disallow: /a'));
    const findings = lint(text);
    expect(findings.at(-1)).toMatchObject({ code: 'findings-omitted', args: { omitted: 3499 } });
    expect(repair(text, { repair: findings.flatMap((found) => found.repair ?? []) }).changes).toEqual([]);
  });
});

test('a crawler is handed to the standard only where its own dialect gives the same verdicts', () => {
  const paths = allPaths(['a', 'b', '/'], 3);
  fc.assert(
    fc.property(messyFile, (text) => {
      const robots = new RobotsFile(text);
      for (const { name, dialect } of agentsOf(robots.outline('rfc9309'))) {
        if (!/bing|yandex/i.test(name)) continue;
        expect(
          paths.filter((path) => robots.isAllowed(path, name) !== robots.isAllowed(path, name, { dialect })),
        ).toEqual([]);
      }
    }),
  );
});
