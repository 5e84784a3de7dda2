// The loop of `robotsproof check ROBOTS --urls LIST --agent ExampleBot`, on robots-parser.
import { createReadStream, readFileSync } from 'node:fs';
import robotsParser from 'robots-parser';

const [file, list] = process.argv.slice(2);
const robots = robotsParser('https://example.com/robots.txt', readFileSync(file, 'utf8'));
let rest = '';
for await (const chunk of createReadStream(list, 'utf8')) {
  const urls = (rest + chunk).split('\n');
  rest = urls.pop();
  process.stdout.write(
    urls.map((url) => `${robots.isAllowed(url, 'ExampleBot') ? 'allowed' : 'disallowed'} ${url}\n`).join(''),
  );
}
