import { Readable } from 'node:stream';
import { findCrawler } from '../../src/index.ts';
import { BROWSER } from '../../src/model/user-agents.ts';
import { analyzeLogs } from '../../src/node.ts';

export const ROBOTS = 'User-agent: *\nDisallow: /cart/\n\nUser-agent: GPTBot\nDisallow: /\n';
export const header = (token) => findCrawler(token).userAgent;

/** A line in the combined format. `agent` is a crawler's name or a whole header. */
export function line(agent, path = '/', status = 200, { address = '203.0.113.9', time = '2026-12-10T12:00:00Z' } = {}) {
  const [, day, month, year, clock] = new Date(time).toUTCString().split(' ');
  const userAgent = findCrawler(agent)?.userAgent ?? agent;
  return `${address} - - [${day}/${month}/${year}:${clock} +0000] "GET ${path} HTTP/1.1" ${status} 100 "-" "${userAgent}"`;
}

/** The same from an object, with a size and a referrer. The agent `browser` is a visitor. */
export function requestLine({ path, agent = 'GPTBot', status = 200, bytes = 100, referrer = '-', address }) {
  const text = line(agent === 'browser' ? BROWSER : agent, path, status, { address, time: '2026-12-01T10:00:00Z' });
  return text.replace(' 100 "-" "', () => ` ${bytes} "${referrer}" "`);
}

/** Every choice of one or more of three filters, in every order: 3,322 queries. */
export function filterQueries() {
  const values = (key, count) => Array.from({ length: count }, (_, at) => `${key}=${key[0]}${at}`);
  const longer = (chosen, rest) =>
    rest.flatMap((own) =>
      own.flatMap((one) => [
        [...chosen, one],
        ...longer(
          [...chosen, one],
          rest.filter((other) => other !== own),
        ),
      ]),
    );
  return longer([], [values('colour', 12), values('brand', 10), values('sort', 4)]).map((query) => query.join('&'));
}

export const streamOf = (...chunks) => ({ name: 'access.log', content: Readable.from(chunks) });
export const logOf = (lines) => streamOf(`${lines.join('\n')}\n`);
export const analyze = (lines, options = {}) => analyzeLogs(logOf(lines), { robots: ROBOTS, ...options });
export const rowOf = (report, name) => report.crawlers.find(({ token }) => token === name);
