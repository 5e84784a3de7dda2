import { expect, test } from 'vitest';
import { parse } from '../../src/index.ts';
import { analyzeLogs } from '../../src/logs.ts';
import { DIALECTS } from '../../src/model/robots-txt.ts';
import { logOf, requestLine } from './support.ts';
import { cases as first } from './trap-cases/round-1.ts';
import { cases as second } from './trap-cases/round-2.ts';
import { cases as third } from './trap-cases/round-3.ts';
import { cases as fourth } from './trap-cases/round-4.ts';

test.each([...first, ...second, ...third, ...fourth])('$name', async ({ build }) => {
  const { requests, urls, close, keep } = build();
  const { traps } = await analyzeLogs(logOf(requests.map(requestLine)), { urls });
  const robots = parse(['User-agent: *', ...traps.flatMap(({ rules }) => rules)].join('\nDisallow: '));
  const closed = (paths, dialect) => paths.filter((path) => !robots.isAllowed(path, 'AnyBot', { dialect }));
  for (const dialect of DIALECTS) expect(closed(keep, dialect)).toEqual([]);
  expect(closed(close, 'rfc9309').length).toBeGreaterThanOrEqual(close.length * 0.85);
});
