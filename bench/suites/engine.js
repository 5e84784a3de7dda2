import robotsParser from 'robots-parser';
import { compare, parse } from '../../dist/index.js';
import { urlsFor } from '../support/corpus.js';
import { milliseconds, report, timeOnce, timeSideBySide } from '../support/measure.js';

const SIZE_LIMIT = 512_000;
const AGENTS = ['Googlebot', 'GPTBot', 'ExampleBot'];

function race(label, files, urlCount, target, rounds) {
  const jobs = files.map((file, index) => ({
    // Spread objects would each get a shape of their own, and reading them would be timed too.
    text: file.text,
    bytes: file.bytes,
    agent: AGENTS[index % AGENTS.length],
    urls: urlsFor(file.text, urlCount, index + 1),
  }));
  const over = (read) => () => {
    let allowed = 0;
    for (const job of jobs) {
      const robots = read(job);
      for (const url of job.urls) if (robots.isAllowed(url, job.agent)) allowed++;
    }
    return allowed;
  };
  const [rival, fromText, fromBytes] = timeSideBySide(
    [
      over((job) => robotsParser('https://example.com/robots.txt', job.text)),
      over((job) => parse(job.text)),
      over((job) => parse(job.bytes)),
    ],
    rounds,
  );
  const goal = (time) => ({ text: `${target}x`, met: rival / time >= target });
  const figure = (time) => `${milliseconds(time)}, robots-parser ${milliseconds(rival)}: ${(rival / time).toFixed(1)}x`;
  report(label, figure(fromText), target && goal(fromText));
  report('  the same from bytes', figure(fromBytes), target && goal(fromBytes));
}

export function run({ corpus }) {
  // robots-parser has no size limit, so larger files would flatter us.
  const files = corpus.filter(({ bytes }) => bytes.length <= SIZE_LIMIT);
  const large = files.filter(({ text }) => (text.match(/^(?:dis)?allow:/gim)?.length ?? 0) >= 1000);
  race(`1 URL a file, ${files.length} files`, files, 1, 7.5, 15);
  const small = files.filter(({ bytes }) => bytes.length < 300);
  race(`1 URL a file, ${small.length} files under 300 bytes`, small, 1, undefined, 15);
  race(`100 URLs a file, ${files.length} files`, files, 100, 15, 5);
  if (large.length > 0) race(`10,000 URLs a file, ${large.length} files of 1,000+ rules`, large, 10_000, 100, 1);

  const lines = (field) => Array.from({ length: 10_000 }, (_, index) => `${field}${index}x\n`).join('');
  const crowded = lines('User-agent: bot') + lines('Disallow: /');
  const comparing = timeOnce(() => compare('User-agent: *\nDisallow: /a\n', crowded));
  report('compare: 10,000 names over 10,000 rules, with a small file', milliseconds(comparing), {
    text: '2 s',
    met: comparing < 2000,
  });

  const wildcards = `User-agent: *\nDisallow: /${'*a'.repeat(5000)}*b\n`;
  const time = timeOnce(() => parse(wildcards).isAllowed(`/${'a'.repeat(20_000)}`, 'ExampleBot'));
  report('5,000 wildcards against a path of 20,000 characters', milliseconds(time));
}
