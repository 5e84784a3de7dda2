import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compare, generate, lint, parsePolicy } from '../../src/index.ts';
import { audit, parseBaseline, sinceBaseline } from '../../src/node.ts';
import { codes, forNames, withHead } from '../audit/helpers.ts';
import { PAGE, startSite, urlset } from '../support/site.ts';

// The files beside this one are as the first release wrote or read them. They must never be edited.
const stored = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const ROBOTS = 'User-agent: *\nDisallow: /account/\n\nUser-agent: GPTBot\nDisallow: /\n';

/** The site that baseline.json describes, held against that baseline. */
async function changesWith(routes) {
  const { origin } = await startSite({
    '/robots.txt': ROBOTS,
    '/': forNames(/PerplexityBot/, { status: 403 }),
    ...routes,
  });
  const baseline = parseBaseline(stored('baseline.json').replaceAll('http://127.0.0.1:19310', origin));
  return codes(sinceBaseline(await audit(origin), baseline.get(origin)));
}

test('the stored policy treats every crawler that its file names as it did', () => {
  const { text, findings } = generate(parsePolicy(stored('policy.json')));
  const named = [...stored('robots.txt').matchAll(/^User-agent: (.*)$/gm)].map(([, name]) => name);
  const { changes, other, complete } = compare(stored('robots.txt'), text);
  expect([complete, findings.filter(({ severity }) => severity === 'error')]).toEqual([true, []]);
  expect([...changes, ...other].flatMap(({ agents }) => agents).filter((agent) => named.includes(agent))).toEqual([]);
  expect(other.filter(({ agents }) => agents.length === 0)).toEqual([]);
});

test('the stored robots.txt has no error', () => {
  expect(lint(stored('robots.txt')).filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('beside the stored baseline, the same site has not changed', async () => {
  expect(await changesWith({})).toEqual([]);
});

test('what the stored baseline did not measure is no change', async () => {
  const home = withHead('<meta property="og:image" content="/account/a.png"><meta name="robots" content="noarchive">');
  const routes = {
    '/': forNames(/PerplexityBot/, { status: 403 }, home),
    '/sitemap.xml': ({ origin }) => urlset([`${origin}/a`]),
    '/a': forNames(/ClaudeBot/, { status: 403 }, withHead('<meta name="robots" content="noindex">')),
  };
  expect(await changesWith(routes)).toEqual([]);
});

test('what it did measure is', async () => {
  expect(await changesWith({ '/robots.txt': `${ROBOTS}\nUser-agent: CCBot\nDisallow: /\n`, '/': PAGE })).toEqual([
    'server-changed',
    'rules-changed',
  ]);
});
