import { identify } from '../core/agent.ts';
import type { Matcher, Verdict } from '../core/matcher.ts';
import { SIGNERS } from '../crawlers/signers.ts';
import { asRouted, targetOf } from './target.ts';

export interface GuardedRequest {
  /** A whole URL or a path. */
  url: string | URL;
  userAgent?: string | null | undefined;
  /** The Signature-Agent header. The signature is not checked: a forger only gets itself refused. */
  signatureAgent?: string | null | undefined;
}

export interface Decision {
  readonly refuse: boolean;
  /** The registry's name for the client, or null if the guard does not bind it. */
  readonly crawler: string | null;
  /** The deciding rule, or null if none matches. */
  readonly rule: Verdict['rule'];
}

const NOT_BOUND: Decision = Object.freeze({ refuse: false, crawler: null, rule: null });

/** Holds the requests of the crawlers with these names to a file. */
export function decider(matcher: Matcher, tokens: readonly string[]): (request: GuardedRequest) => Decision {
  const bound = new Set(tokens);
  // Most requests are a browser's. One search tells so, and keeps their headers out of the cache of `identify`.
  const mayBeBound = new RegExp(tokens.join('|'), 'i');

  function crawlerNamed(userAgent: GuardedRequest['userAgent']): string | undefined {
    if (typeof userAgent !== 'string' || !mayBeBound.test(userAgent)) return undefined;
    const { facts } = identify(userAgent);
    return facts !== null && bound.has(facts.token) ? facts.token : undefined;
  }

  function crawlerSigned(signatureAgent: GuardedRequest['signatureAgent']): string | undefined {
    if (typeof signatureAgent !== 'string') return undefined;
    const hosts = signatureAgent.toLowerCase().match(/(?<=https:\/\/)[\w.-]+/g) ?? [];
    return hosts.map((host) => SIGNERS.get(host)).find((token) => token !== undefined && bound.has(token));
  }

  return ({ url, userAgent, signatureAgent }) => {
    const crawler = crawlerNamed(userAgent) ?? crawlerSigned(signatureAgent);
    if (crawler === undefined) return NOT_BOUND;
    const { allowed, rule } = explainSpellings(matcher, targetOf(url), crawler);
    return { refuse: !allowed, crawler, rule };
  };
}

/** A target is closed if it is closed as sent, or as an app would take it. */
function explainSpellings(matcher: Matcher, target: string, crawler: string): Verdict {
  const asSent = matcher.explain(target, crawler);
  const routed = asRouted(target);
  if (!asSent.allowed || routed === target) return asSent;
  const asTaken = matcher.explain(routed, crawler);
  return asTaken.allowed ? asSent : asTaken;
}
