import { identifyName } from '../../core/agent.ts';
import { MAJOR_TRAINING_NAMES } from '../../crawlers/roles.ts';
import { TRAINING_PREFERENCE } from '../../model/crawler.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';

/** Names that are blocked only to refuse training. CCBot, Bytespider and Amazonbot are often blocked for their load. */
const TELLING_NAMES = [...MAJOR_TRAINING_NAMES.filter((name) => name !== 'CCBot'), TRAINING_PREFERENCE, 'anthropic-ai'];

export function* trainingOptOutIncomplete(file: LintContext): Iterable<Draft> {
  const blocked = TELLING_NAMES.map(identifyName).filter((agent) => file.names(agent) && file.isBlocked(agent));
  const open = MAJOR_TRAINING_NAMES.map(identifyName).filter((agent) => !file.isBlocked(agent));
  if (blocked[0] === undefined || open.length === 0) return;
  yield {
    code: 'training-opt-out-incomplete',
    // Names that have an open group of their own were let in on purpose.
    severity: open.every((agent) => file.names(agent)) ? 'info' : 'warning',
    line: file.select(blocked[0]).mentions[0]?.agent.line ?? null,
    args: { blocked: blocked.map(({ name }) => name), open: open.map(({ name }) => name) },
  };
}
