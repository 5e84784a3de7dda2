import { expect, test } from 'vitest';
import { robotsproof, scratchFolder } from '../support/cli.ts';

test.each([
  ['generate --policy a.json --policy b.json'],
  ['generate -o a.txt --output b.txt'],
  ['audit --sites a.csv --sites b.csv'],
  ['logs a.log --robots a.txt --robots b.txt'],
  ['monitor run --data monitor --sites a.csv --sites b.csv'],
])('a second file is not taken in place of the first: %s', async (line) => {
  const result = await robotsproof(line.split(' '), { cwd: scratchFolder() });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('only once') });
});
