import { foreignFormat } from '../core/file-format.ts';
import { type Explanation, parse, type ReadOptions, ROBOTS_PATH, type Robots, RobotsFile } from '../core/robots.ts';
import { SIZE_LIMIT } from '../core/source.ts';
import type { Answer } from './answer.ts';
import type { HttpClient, Request } from './client.ts';

export type FetchState = 'ok' | 'missing' | 'unreachable' | 'not-robots';

export const MOST_ROBOTS_REDIRECTS = 5;

export function requestRobots(
  client: HttpClient,
  origin: string,
  request: Pick<Request, 'userAgent' | 'from' | 'retry'>,
): Promise<Answer> {
  // Enough past the crawlers' limit to tell whether rules are lost there.
  const limit = SIZE_LIMIT * 2;
  return client.get(new URL(ROBOTS_PATH, origin), { ...request, limit, mostRedirects: MOST_ROBOTS_REDIRECTS });
}

/** What an answer to a request for robots.txt means to the crawler that got it. */
export function stateOf({ status, failure, body }: Answer): FetchState {
  if (failure === 'redirect-loop' || failure === 'too-many-redirects' || failure === 'bad-redirect') return 'missing';
  if (failure !== null || status === null || status === 429 || status >= 500) return 'unreachable';
  if (status >= 300) return 'missing';
  return foreignFormat(body) === null ? 'ok' : 'not-robots';
}

/** The bytes in which a crawler looks for rules, or null where it must keep out altogether. */
export function contentOf(answer: Answer): Uint8Array | null {
  const state = stateOf(answer);
  if (state === 'unreachable') return null;
  return state === 'missing' ? new Uint8Array() : answer.body;
}

export function rulesOf(content: Uint8Array | null): Robots {
  return content === null ? new UnreachableRobots('') : parse(content);
}

/** Closes the site to every crawler, those that skip `*` too, and has no line to cite. */
class UnreachableRobots extends RobotsFile {
  override isAllowed(url: string, agent: string, options?: ReadOptions): boolean {
    return this.explain(url, agent, options).allowed;
  }

  override explain(url: string, agent: string, options?: ReadOptions): Explanation {
    const open = super.explain(url, agent, options);
    return open.reason === 'robots-txt' ? open : { ...open, allowed: false, reason: 'unreachable', assumed: false };
  }
}
