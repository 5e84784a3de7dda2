import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  checkExpectations,
  compare,
  crawlers,
  exportServerRules,
  generate,
  mayReplace,
  parse,
  parsePolicy,
} from '../../src/index.ts';
import { policyText } from '../../src/policy/write.ts';
import stored from './stored-v1/policy.json' with { type: 'json' };

const storedText = readFileSync(new URL('stored-v1/robots.txt', import.meta.url), 'utf8');
const namesOf = (isChosen) => crawlers.filter(isChosen).map(({ token }) => token);
function shutOut(policy, path = '/') {
  const robots = parse(generate(policy).text);
  return namesOf(({ token }) => !robots.isAllowed(path, token));
}

describe('groups by purpose and operator', () => {
  test('are for the union, in one group of the file', () => {
    const policy = { groups: [{ agents: ['CCBot'], purposes: ['seo'], operators: ['bytedance'], default: 'block' }] };
    expect(shutOut(policy)).toEqual(
      namesOf(({ token, purpose, operator }) => token === 'CCBot' || purpose === 'seo' || operator === 'ByteDance'),
    );
    expect(generate(policy).text.match(/Disallow/g)).toHaveLength(1);
  });

  test.each([{ default: 'block' }, { disallow: ['/'] }])('a name makes an exception to %j', (closing) => {
    const groups = [
      { purposes: ['seo'], ...closing },
      { agents: ['AhrefsBot'], default: 'allow' },
    ];
    expect(shutOut({ groups })).toEqual(namesOf(({ token, purpose }) => purpose === 'seo' && token !== 'AhrefsBot'));
  });

  test('a purpose and an operator that disagree are a contradiction', () => {
    const groups = [
      { purposes: ['ai-training'], default: 'block' },
      { operators: ['OpenAI'], default: 'allow' },
    ];
    expect(() => generate({ groups })).toThrow('"default: block for GPTBot" contradicts');
  });

  test('a purpose refuses training, and never consents to it', () => {
    const preference = (terms) => {
      const { text, findings } = generate({ groups: [{ purposes: ['ai-training'], ...terms }] });
      expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
      return parse(text).signals('/', 'GPTBot').aiTraining;
    };
    expect([{ default: 'block' }, { default: 'allow' }, { disallow: ['/paid/'] }].map(preference)).toEqual([
      'disallowed',
      null,
      null,
    ]);
  });
});

describe('expectations', () => {
  const policy = {
    disallow: ['/p'],
    expect: [
      { agents: ['Googlebot', 'bingbot'], allowed: ['/products/1', '/'], disallowed: ['https://a.example/cart'] },
    ],
  };

  test('a broken one is an error with the deciding line', () => {
    expect(generate(policy).findings.map(({ severity, line, message }) => [severity, line, message])).toEqual([
      [
        'error',
        null,
        expect.stringContaining('"https://a.example/cart" must be disallowed for Googlebot and bingbot, but no rule'),
      ],
      [
        'error',
        2,
        expect.stringContaining('"/products/1" must be allowed for Googlebot and bingbot, but line 2, "Disallow: /p"'),
      ],
    ]);
    expect(() => policyText(policy)).toThrow('expects "/products/1" to be allowed');
  });

  test('hold any file, and select as groups do', () => {
    expect(checkExpectations(policy, 'User-agent: *\nDisallow: /cart')).toEqual([]);
    const training = { expect: [{ purposes: ['ai-training'], disallowed: ['/'] }] };
    expect(checkExpectations(training, 'User-agent: *\nDisallow: /\n\nUser-agent: GPTBot\nAllow: /')).toMatchObject([
      { code: 'expectation-broken', line: 5, args: { agents: ['GPTBot'] } },
    ]);
  });
});

describe('a value that would do nothing', () => {
  const found = (policy, code) => generate(policy).findings.filter((finding) => finding.code === code);

  test.each([
    ['groups', 'bytedance', 'Bytespider'],
    ['groups', 'Common Crawl', 'CCBot'],
    ['expect', 'OpenAI', 'GPTBot'],
    ['expect', 'GPT-Bot', 'GPTBot'],
    ['expect', 'Goglebot', 'Googlebot'],
  ])('in %s, %s is taken for %s', (list, name, meant) => {
    expect(found({ [list]: [{ agents: ['bingbot', name] }] }, 'name-not-registered')).toMatchObject([
      { severity: 'warning', args: { key: `${list}.0.agents.1`, suggestions: expect.arrayContaining([meant]) } },
    ]);
  });

  test('names that work, and unknown ones, raise no alarm', () => {
    const selector = { agents: ['*', '', 'yandex', 'Mozilla', 'msnbot', 'Diffbot', 'gptbot', 'OurOwnBot'] };
    expect(found({ groups: [selector], expect: [selector] }, 'name-not-registered')).toEqual([]);
  });

  test.each(['AI training', 'ai_training'])('%s is a purpose', (name) => {
    expect(found({ groups: [{ agents: [name] }] }, 'purpose-as-name')).toMatchObject([
      { args: { purpose: 'ai-training' } },
    ]);
  });

  test('a home page is no sitemap', () => {
    const sitemaps = ['https://a.example/', 'https://a.example/?feed=sitemap', 'https://sitemap.xml'];
    expect(found({ sitemaps }, 'sitemap-is-home-page')).toMatchObject([
      { args: { key: 'sitemaps.0', suggestions: ['https://a.example/sitemap.xml'] } },
    ]);
  });
});

test('a group that allows / does not also repeat the shared block', () => {
  const { text } = generate({ default: 'block', groups: [{ agents: ['bingbot'], allow: ['/'] }] });
  expect(text).toContain('User-agent: bingbot\nAllow: /\n\n');
});

test('rules too intricate to prove give no server rules', () => {
  const names = crawlers.map(({ token }) => `User-agent: ${token}\n`);
  const ownGroups = names.map((name) => `${name}Disallow: /b\n`);
  const file = [...names, 'Disallow: /a\n'.repeat(35_000), ...ownGroups].join('');
  expect(() => exportServerRules(file, 'nginx')).toThrow(expect.objectContaining({ code: 'export-not-proved' }));
});

describe('environments', () => {
  const policy = {
    disallow: ['/a'],
    sitemaps: ['https://a.example/s.xml'],
    environments: { staging: { presets: ['block-all'] } },
  };

  test('one replaces the top level, which is production', () => {
    expect(generate(policy, { env: 'staging' })).toEqual(generate({ presets: ['block-all'] }));
    expect(generate(policy, { env: 'production' })).toEqual(generate({ ...policy, environments: undefined }));
  });

  test.each(['stagin', 'Staging', '', 'constructor', '__proto__'])('%j is an error', (env) => {
    expect(() => generate(policy, { env })).toThrow('It has "production", "staging"');
    expect(() => policyText(policy, { env })).toThrow('no environment');
  });
});

test('a licence stands above the groups, and signals can also be Content-Usage', () => {
  const contentSignal = { search: 'yes', 'ai-input': 'yes', 'ai-train': 'no', use: 'reference' };
  const { text, findings } = generate({ license: 'https://a.example/license.xml', contentSignal, contentUsage: true });
  expect(text).toMatch(/^License: https:\/\/a.example\/license.xml\n\nUser-agent: \*\n/);
  expect(parse(text).signals('/', 'GPTBot')).toMatchObject({
    contentSignal,
    contentUsage: { search: 'y', 'ai-use': 'y', 'train-ai': 'n' },
  });
  expect(findings).toEqual([]);
});

test('a stored policy passes the type checker, and changes only for crawlers that its file did not name', () => {
  const { changes, other } = compare(storedText, generate(stored).text);
  const changed = [...changes, ...other].flatMap(({ agents }) => agents);
  expect(changed.filter((name) => name === '*' || storedText.includes(`: ${name}\n`))).toEqual([]);
  expect(changed).not.toContain('Googlebot');
});

describe('a policy file', () => {
  test('may have a BOM and CRLF, and the same key in two objects', () => {
    expect(parsePolicy(Buffer.from('\uFEFF{\r\n"default": "block"}\r\n'))).toEqual({ default: 'block' });
    const policy = { groups: [{ allow: ['/"allow": {'] }, { allow: ['}'] }], allow: ['allow'] };
    expect(parsePolicy(JSON.stringify(policy))).toEqual(policy);
  });

  test.each([
    ['{"default": "block",\n}', /not valid JSON.* on line 2/],
    ['{"__proto__": {}}', 'unknown key'],
    ['{"disallow": ["/a"], "groups": [{}],\n"dis\\u0061llow" : ["/b"]}', '"disallow" a second time on line 2'],
    ['{"groups": [{"agents": [], "agents": []}]}', '"agents" a second time'],
    ['# Ours\nUser-agent: *\nDisallow: /', 'This is a robots.txt'],
    [Buffer.from('{"allow": ["/blå"]}', 'latin1'), 'Save it as UTF-8'],
    [Buffer.from('{}', 'utf16le'), 'Save it as UTF-8'],
  ])('%s is refused', (text, words) => {
    expect(() => parsePolicy(text)).toThrow(words);
  });
});

describe('a file that generate would replace', () => {
  const earlier = generate({ disallow: ['/old'] }).text;
  const { text } = generate({ disallow: ['/new'] });

  test('is free if robotsproof wrote it, however git has saved it since, or if it behaves alike', () => {
    const free = [earlier, earlier.trim(), `\uFEFF${earlier.replaceAll('\n', '\r\n')}`, 'user-agent:*\ndisallow:/new*'];
    expect(free.filter((existing) => !mayReplace(Buffer.from(existing), text))).toEqual([]);
  });

  test('is kept if somebody wrote or edited it', () => {
    const kept = ['User-agent: *\nDisallow: /old\n', earlier.replace('/old', '/mine'), `${earlier}Disallow: /mine\n`];
    expect(kept.filter((existing) => mayReplace(existing, text))).toEqual([]);
    expect(mayReplace('# Notes\nNot a robots.txt at all', generate().text)).toBe(false);
  });

  test('is free if the first release wrote it from presets, and none of its lines is lost', () => {
    const shop = 'User-agent: *\nDisallow: /cart/\nDisallow: /checkout/\nDisallow: /search\n';
    expect(mayReplace(shop, generate({ presets: ['shop'] }).text)).toBe(true);
    expect(mayReplace(storedText, generate(stored).text)).toBe(true);
    expect(mayReplace(`${storedText}Disallow: /mine\n`, generate(stored).text)).toBe(false);
  });
});
