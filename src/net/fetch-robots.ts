import { answerByFetch, type FetchRobotsOptions as PortableOptions } from '../fetch/fetch-robots.ts';
import { type FetchedRobots, type RobotsAnswer, toFetched } from '../fetch/robots-answer.ts';
import {
  RobotsCache as PortableCache,
  type RobotsCacheOptions as PortableCacheOptions,
} from '../fetch/robots-cache.ts';
import { type SiteAddress, siteAddress } from '../lists/site-address.ts';
import { UNKNOWN_BOT } from '../model/user-agents.ts';
import type { Answer } from './answer.ts';
import { withClient } from './client.ts';
import { checkedHeaders, credentialsFor } from './credentials.ts';
import type { NetworkOptions } from './options.ts';
import { requestRobots } from './robots-file.ts';

export interface FetchRobotsOptions extends PortableOptions, NetworkOptions {}

export interface RobotsCacheOptions extends PortableCacheOptions, NetworkOptions {}

/** Fetches the robots.txt that governs a URL, behind the address guard unless it is given a `fetch`. */
export async function fetchRobots(url: string | URL, options: FetchRobotsOptions = {}): Promise<FetchedRobots> {
  return toFetched(await answerFor(siteAddress(String(url)), options));
}

/** One robots.txt for each origin, fetched behind the address guard unless it is given a `fetch`. */
export class RobotsCache extends PortableCache<RobotsCacheOptions> {
  protected override request(address: SiteAddress): Promise<RobotsAnswer> {
    return answerFor(address, this.options);
  }
}

function answerFor(address: SiteAddress, options: FetchRobotsOptions): Promise<RobotsAnswer> {
  return options.fetch === undefined ? fetchRobotsAnswer(address, options) : answerByFetch(address, options);
}

export function fetchRobotsAnswer(address: SiteAddress, options: FetchRobotsOptions, retry = false): Promise<Answer> {
  const { userAgent = UNKNOWN_BOT } = options;
  checkedHeaders({ 'user-agent': userAgent });
  return withClient(options, credentialsFor(address), (client) =>
    requestRobots(client, address.origin, { userAgent, from: null, retry }),
  );
}
