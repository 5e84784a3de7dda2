import { Matcher } from '../core/matcher.ts';
import type { Purpose } from '../model/crawler.ts';
import { type Decision, decider, type GuardedRequest } from './decide.ts';
import { boundNames, type Rules, robotsOf } from './options.ts';
import { targetOf } from './target.ts';

export type GuardOptions = Rules & {
  /** With `report`, nobody is refused, and `onRefusal` says who would be. */
  mode?: 'enforce' | 'report' | undefined;
  /** Whom the guard binds. By default the three AI purposes and CCBot. */
  purposes?: readonly Purpose[] | undefined;
  onRefusal?: ((refusal: Refusal) => void) | undefined;
};

export type Refusal = Decision & GuardedRequest;

/** As much of Node's request and response as the middleware uses. */
interface NodeRequest {
  method?: string | undefined;
  url?: string | undefined;
  /** Express and Connect cut the mount path off `url`. */
  originalUrl?: string | undefined;
  headers: Record<string, string | string[] | undefined>;
}

interface NodeResponse {
  writeHead(status: number, headers: Record<string, string>): unknown;
  end(body: string): unknown;
}

export interface Guard {
  /** What the rules say of a request, in either mode. It does not call `onRefusal`. */
  decide(request: GuardedRequest): Decision;
  /** A response to send, or undefined to go on. */
  fetch(request: Request): Response | undefined;
  middleware(request: NodeRequest, response: NodeResponse, next: () => void): void;
}

interface Answer {
  status: number;
  headers: Record<string, string>;
  body: string;
}

const ROBOTS_TARGET = /^\/robots\.txt(?:$|\?)/;
const TEXT_HEADERS = { 'content-type': 'text/plain; charset=utf-8', 'x-content-type-options': 'nosniff' };
/** A cache that kept a refusal would show it to every visitor. */
const REFUSAL_HEADERS = { ...TEXT_HEADERS, 'cache-control': 'private, no-store', vary: 'User-Agent, Signature-Agent' };

/** Serves /robots.txt, and refuses AI crawlers the paths that it closes to them. Throws for faulty options. */
export function createGuard(options: GuardOptions): Guard {
  const { mode = 'enforce', purposes, onRefusal } = options;
  if (mode !== 'enforce' && mode !== 'report') throw new TypeError(`"mode" must be enforce or report, not "${mode}".`);
  const robots = robotsOf(options);
  const decide = decider(new Matcher(robots), boundNames(purposes));

  function answerTo(method: string | undefined, request: GuardedRequest): Answer | undefined {
    if (ROBOTS_TARGET.test(targetOf(request.url))) {
      return method === 'GET' || method === 'HEAD' ? { status: 200, headers: TEXT_HEADERS, body: robots } : undefined;
    }
    const decision = decide(request);
    if (!decision.refuse) return undefined;
    onRefusal?.({ ...request, ...decision });
    if (mode === 'report') return undefined;
    return { status: 403, headers: REFUSAL_HEADERS, body: `/robots.txt closes this page to ${decision.crawler}.\n` };
  }

  return {
    decide,
    fetch({ method, url, headers }) {
      const userAgent = headers.get('user-agent');
      const answer = answerTo(method, { url, userAgent, signatureAgent: headers.get('signature-agent') });
      return answer && new Response(answer.body, answer);
    },
    middleware({ method, url = '/', originalUrl = url, headers }, response, next) {
      const userAgent = headers['user-agent']?.toString();
      const answer = answerTo(method, {
        url: originalUrl,
        userAgent,
        signatureAgent: headers['signature-agent']?.toString(),
      });
      if (answer === undefined) return next();
      response.writeHead(answer.status, answer.headers);
      response.end(answer.body);
    },
  };
}
