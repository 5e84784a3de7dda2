import { Readable } from 'node:stream';
import { findCrawler } from '../../src/index.ts';
import { analyzeLogs } from '../../src/node.ts';

export const ROBOTS = 'User-agent: *\nDisallow: /cart/\n\nUser-agent: GPTBot\nDisallow: /\n';
export const header = (token) => findCrawler(token).userAgent;

/** A line in the combined format. `agent` is a crawler's name or a whole header. */
export function line(agent, path = '/', status = 200, { address = '203.0.113.9', time = '2026-12-10T12:00:00Z' } = {}) {
  const [, day, month, year, clock] = new Date(time).toUTCString().split(' ');
  const userAgent = findCrawler(agent)?.userAgent ?? agent;
  return `${address} - - [${day}/${month}/${year}:${clock} +0000] "GET ${path} HTTP/1.1" ${status} 100 "-" "${userAgent}"`;
}

export const streamOf = (...chunks) => ({ name: 'access.log', content: Readable.from(chunks) });
export const logOf = (lines) => streamOf(`${lines.join('\n')}\n`);
export const analyze = (lines, options = {}) => analyzeLogs(logOf(lines), { robots: ROBOTS, ...options });
export const rowOf = (report, name) => report.crawlers.find(({ token }) => token === name);
