import { type Agent, identify, identifyName } from '../core/agent.ts';
import type { Outline } from '../core/outline.ts';
import { crawlers } from '../crawlers/registry.ts';
import type { Dialect } from '../model/robots-txt.ts';

/** The name `*` stands for the crawlers that no file names. */
const unnamed = (dialect: Dialect): Agent => ({ name: '*', facts: null, dialect, lookupOrder: ['*'] });

export const UNNAMED: Record<Dialect, Agent> = { rfc9309: unnamed('rfc9309'), google: unnamed('google') };

/** No crawler is called "GPTBot, CCBot". */
const LIST_OF_NAMES = /^[\w.-]+(?: *, *[\w.*-]+)+$/;

const ALWAYS_READ: readonly Agent[] = [
  ...crawlers.map(({ token }) => identifyName(token)),
  UNNAMED.rfc9309,
  UNNAMED.google,
];

/**
 * Everyone whom these files can treat differently: each registered crawler, unnamed ones, and each other name.
 * Names come from the standard's reading only, since what Google makes of someone else's name is no crawler.
 */
export function agentsOf(...standardOutlines: Outline[]): Agent[] {
  const agents = [...ALWAYS_READ];
  const seen = new Set(agents.map(({ name }) => name.toLowerCase()));
  for (const outline of standardOutlines) {
    for (const [name, [mention]] of outline.names()) {
      if (seen.has(name) || mention === undefined) continue;
      const agent = identify(outline.value(mention.agent).slice(0, name.length));
      const isList = LIST_OF_NAMES.test(agent.name);
      if (isList || seen.has(agent.name.toLowerCase())) continue;
      seen.add(agent.name.toLowerCase());
      agents.push(agent);
    }
  }
  return agents;
}
