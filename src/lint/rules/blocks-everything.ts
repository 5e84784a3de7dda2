import { identifyName } from '../../core/agent.ts';
import { MAJOR_SEARCH_ENGINES } from '../../crawlers/roles.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';

export function* blocksEverything(file: LintContext): Iterable<Draft> {
  for (const { line, agents } of file.blockingLines(MAJOR_SEARCH_ENGINES.map(identifyName))) {
    yield { code: 'blocks-everything', severity: 'warning', line, args: { agents } };
  }
}
