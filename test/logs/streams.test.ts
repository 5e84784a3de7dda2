import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineBatches, unpacked } from '../../src/lists/streams.ts';

async function* pieces(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

async function linesOf(bytes, size = 1000, longest = 1000) {
  const lines = [];
  const chunks = unpacked(pieces(bytes, size), (detail) => new Error(`damaged: ${detail}`));
  for await (const batch of lineBatches(chunks, longest)) lines.push(...batch);
  return lines;
}

test('line ends, a byte order mark, gzip members, trailing bytes and the size of chunks change nothing', async () => {
  const saved = fc.record({
    lines: fc.array(fc.constantFrom('', 'a', 'blå 😀')).map((lines) => [...lines, 'last']),
    end: fc.constantFrom('\n', '\r\n', '\r'),
    mark: fc.constantFrom('', '\ufeff'),
    hasLastEnd: fc.boolean(),
    trailer: fc.constantFrom(null, '', '\0\0\0', '\n<!-- cached -->'),
    cut: fc.nat(20),
    size: fc.integer({ min: 1, max: 60 }),
  });
  await fc.assert(
    fc.asyncProperty(saved, async ({ lines, end, mark, hasLastEnd, trailer, cut, size }) => {
      const plain = Buffer.from(mark + lines.join(end) + (hasLastEnd ? end : ''));
      const members = [plain.subarray(0, cut), plain.subarray(cut)].map((part) => gzipSync(part));
      const bytes = trailer === null ? plain : Buffer.concat([...members, Buffer.from(trailer)]);
      expect(await linesOf(bytes, size)).toEqual(lines);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a line past the limit is cut, but stays past it', async () => {
  const [long, next] = await linesOf(gzipSync(`${'€'.repeat(1_000_000)}\nnext`));
  expect(long.length).toBeGreaterThan(1000);
  expect(long.length).toBeLessThan(100_000);
  expect(next).toBe('next');
});

test('gzip that is cut short or corrupt is an error', async () => {
  const packed = gzipSync('one\ntwo\n');
  await expect(linesOf(packed.subarray(0, -1))).rejects.toThrow('damaged: unexpected end');
  packed[packed.length - 6] ^= 1;
  await expect(linesOf(packed)).rejects.toThrow('damaged: incorrect data check');
});
