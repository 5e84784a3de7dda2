import { identify } from '../core/agent.ts';
import { intendedName, successors } from '../crawlers/former-names.ts';
import { crawlers, findCrawler } from '../crawlers/registry.ts';
import { suggest } from '../messages/suggest.ts';
import type { Crawler } from '../model/crawler.ts';

export interface AgentDescription {
  /** The registry's spelling, or else the name as given. */
  name: string;
  crawler: Crawler | null;
  isRetired: boolean;
  /** For a name that the registry lacks: its successor, or the name that it is most likely a slip for. */
  suggestion: string | null;
}

/** Whom a name or a whole User-Agent header stands for. */
export function describeAgent(agent: string): AgentDescription {
  const { name, lookupOrder } = identify(agent);
  const crawler = findCrawler(name) ?? null;
  if (crawler !== null) return { name, crawler, isRetired: false, suggestion: null };
  const retired = lookupOrder.find((one) => successors.has(one));
  if (retired !== undefined) return { name, crawler, isRetired: true, suggestion: successors.get(retired) ?? null };
  const tokens = crawlers.map(({ token }) => token);
  return { name, crawler, isRetired: false, suggestion: intendedName(name) ?? suggest(name, tokens) };
}
