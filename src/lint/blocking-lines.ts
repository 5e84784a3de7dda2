import { catchAllBlock } from '../compare/site-access.ts';
import type { Agent } from '../core/agent.ts';
import { groupBy } from '../core/collections.ts';
import type { LintContext } from './context.ts';

/** Those of the agents that are shut out of the site, by the line that does it. */
export function blockingLines(
  file: LintContext,
  agents: readonly Agent[],
): { line: number | null; agents: string[] }[] {
  const blocked = agents.filter((agent) => file.isBlocked(agent));
  const byLine = groupBy(blocked, (agent) => catchAllBlock(file.rulesFor(agent))?.entry.line ?? null);
  return [...byLine].map(([line, sharing]) => ({ line, agents: sharing.map(({ name }) => name) }));
}
