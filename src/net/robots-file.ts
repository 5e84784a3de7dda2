import { ROBOTS_PATH } from '../core/matcher.ts';
import { MOST_ROBOTS_REDIRECTS, ROBOTS_READ_LIMIT } from '../fetch/robots-answer.ts';
import type { Answer } from './answer.ts';
import type { HttpClient, Request } from './client.ts';

export function requestRobots(
  client: HttpClient,
  origin: string,
  request: Pick<Request, 'userAgent' | 'from' | 'retry'>,
): Promise<Answer> {
  const limits = { limit: ROBOTS_READ_LIMIT, mostRedirects: MOST_ROBOTS_REDIRECTS };
  return client.get(new URL(ROBOTS_PATH, origin), { ...request, ...limits });
}
