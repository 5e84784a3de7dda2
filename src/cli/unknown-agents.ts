import { identify } from '../core/agent.ts';
import { quote } from '../messages/quote.ts';
import { note } from './output.ts';

/** Points out a name given to `--agent` that looks like a slip. */
export async function noteUnknownAgents(agents: readonly string[]): Promise<void> {
  for (const agent of agents) {
    if (agent.trim() === '') throw new Error('--agent needs a name.');
    if (identify(agent).crawler !== null) continue;
    const hint = (await import('./unknown-crawler.ts')).unknownCrawlerHint(agent);
    if (hint !== '') note(`No known crawler is called ${quote(agent)}.${hint}`);
  }
}
