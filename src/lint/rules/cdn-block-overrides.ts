import { compareReadings } from '../../compare/compare.ts';
import { Reading } from '../../compare/reading.ts';
import { identifyName } from '../../core/agent.ts';
import { groupBy } from '../../core/collections.ts';
import { mainFirst } from '../../crawlers/roles.ts';
import type { Change } from '../../model/change.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';

export function* cdnBlockOverrides(file: LintContext): Iterable<Draft> {
  if (!file.lines.some(({ number }) => file.isManaged(number))) return;
  // Blank lines in place of the block keep the line numbers.
  const ownPart = file.lines.map(({ number, text }) => (file.isManaged(number) ? '' : text)).join('\n');
  const own = new Reading(ownPart, file.budget);
  const cancelled = compareReadings(own, file).changes.flatMap((change) => cancelledLines(change, own));
  for (const [line, same] of groupBy(cancelled, (one) => one.line)) {
    const { content, value } = file.line(line);
    const [{ example, closes }] = same;
    file.faultyLines.add(line);
    yield {
      code: 'cdn-block-overrides',
      severity: closes ? 'warning' : 'error',
      line,
      args: { agents: mainFirst(same.flatMap(({ agents }) => agents)), rule: content, example, closes },
      repair: value === '/' ? { edits: [file.rewrite(line, [`${content}*`])], optional: true } : undefined,
    };
  }
}

interface Cancelled {
  line: number;
  agents: string[];
  example: string;
  closes: boolean;
}

/** A Disallow that stops closing, or a crawler's own group that stops being open. To close others is the block's job. */
function cancelledLines({ agents, after, path: example, beforeRule }: Change, own: Reading): Cancelled[] {
  if (after === 'allowed')
    return (beforeRule?.lines ?? []).slice(0, 1).map((line) => ({ line, agents, example, closes: false }));
  return agents.map(identifyName).flatMap((agent) => {
    const line = agent.name !== '*' && own.names(agent) ? own.select(agent).mentions[0]?.agent.line : undefined;
    return line === undefined ? [] : [{ line, agents: [agent.name], example, closes: true }];
  });
}
