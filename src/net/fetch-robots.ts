import type { Robots } from '../core/robots.ts';
import { type SiteAddress, siteAddress } from '../lists/site-address.ts';
import type { Failure } from '../model/outcome.ts';
import type { Answer } from './answer.ts';
import { withClient } from './client.ts';
import { checkedHeaders, credentialsFor } from './credentials.ts';
import type { NetworkOptions } from './options.ts';
import { contentOf, type FetchState, requestRobots, rulesOf, stateOf } from './robots-file.ts';
import { UNKNOWN_BOT } from './user-agents.ts';

export interface FetchRobotsOptions extends NetworkOptions {
  /** Your crawler's User-Agent header. */
  userAgent?: string | undefined;
}

export interface FetchedRobots {
  state: FetchState;
  /** Of the last answer, or null if none came. */
  status: number | null;
  /** Allows all where the file is `missing`, and disallows all where it is `unreachable`. */
  robots: Robots;
  /** Where the redirects ended. */
  url: string;
  failure: Failure | null;
}

/** Fetches the robots.txt that governs a URL. It rejects only for a bad address or an abort. */
export async function fetchRobots(url: string | URL, options: FetchRobotsOptions = {}): Promise<FetchedRobots> {
  return toFetched(await fetchRobotsAnswer(siteAddress(String(url)), options));
}

export function fetchRobotsAnswer(address: SiteAddress, options: FetchRobotsOptions, retry = false): Promise<Answer> {
  const { userAgent = UNKNOWN_BOT } = options;
  checkedHeaders({ 'user-agent': userAgent });
  return withClient(options, credentialsFor(address), (client) =>
    requestRobots(client, address.origin, { userAgent, from: null, retry }),
  );
}

export function toFetched(answer: Answer): FetchedRobots {
  const { status, url, failure } = answer;
  return { state: stateOf(answer), status, robots: rulesOf(contentOf(answer)), url, failure };
}
