import { type AgentDescription, describeAgent, splitAgents } from '../index.ts';
import { quote } from '../messages.ts';
import { note } from './output.ts';

/** Sentences, with a space before them, about a name that the registry lacks. Empty if there is nothing to say. */
export function hintAbout({ isRetired, suggestion }: AgentDescription): string {
  return (isRetired ? ' That name is retired.' : '') + (suggestion === null ? '' : ` Did you mean "${suggestion}"?`);
}

/** The agents that were given to `--agent`, one by one. Points out a name that looks like a slip. */
export function readAgents(typed: readonly string[]): string[] {
  const agents = typed.flatMap(splitAgents);
  for (const agent of agents) {
    if (agent === '') throw new Error('--agent needs a name.');
    const hint = hintAbout(describeAgent(agent));
    if (hint !== '') note(`No known crawler is called ${quote(agent)}.${hint}`);
  }
  return agents;
}
