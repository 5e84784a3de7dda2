import { openPath } from '../../compare/site-access.ts';
import { identifyName } from '../../core/agent.ts';
import { TRAINING_PREFERENCE } from '../../model/crawler.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';

export function* trainingConsentImplied(file: LintContext): Iterable<Draft> {
  const agent = identifyName(TRAINING_PREFERENCE);
  const [mention] = file.select(agent).mentions;
  const example = mention === undefined ? null : openPath(file.rulesFor(agent));
  if (mention === undefined || example === null) return;
  yield { code: 'training-consent-implied', severity: 'warning', line: mention.agent.line, args: { example } };
}
