import { ROBOTS_PATH } from '../core/robots.ts';

/** 444 is nginx closing the connection. 405 and 406 are what AWS's and Fastly's firewalls answer. */
const REFUSALS = new Set([401, 402, 403, 405, 406, 429, 444, 451]);

export function isRefusal(status: number): boolean {
  return REFUSALS.has(status);
}

/** 202 is left out: to a crawler it is a firewall's challenge. */
export function isServed(status: number): boolean {
  return (status >= 200 && status < 300 && status !== 202) || status === 304;
}

export function isRobotsPath(path: string): boolean {
  return path.startsWith(ROBOTS_PATH) && (path.length === ROBOTS_PATH.length || path[ROBOTS_PATH.length] === '?');
}
