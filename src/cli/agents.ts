import type { AgentDescription } from '../index.ts';
import { describeAgent } from '../index.ts';
import { quote } from '../messages.ts';
import { note } from './output.ts';
/** Sentences, with a space before them, about a name that the registry lacks. Empty if there is nothing to say. */
export function hintAbout({ isRetired, suggestion }: AgentDescription): string {
  return (isRetired ? ' That name is retired.' : '') + (suggestion === null ? '' : ` Did you mean "${suggestion}"?`);
}

/** Points out a name given to `--agent` that looks like a slip. */
export function noteUnknownAgents(agents: readonly string[]): void {
  for (const agent of agents) {
    if (agent.trim() === '') throw new Error('--agent needs a name.');
    const hint = hintAbout(describeAgent(agent));
    if (hint !== '') note(`No known crawler is called ${quote(agent)}.${hint}`);
  }
}
