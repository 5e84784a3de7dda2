import { identifyName } from '../../core/agent.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import { shutOutByLine } from '../shut-out.ts';

export function* aiSearchBlocked(file: LintContext): Iterable<Draft> {
  // A site that is closed to Google is closed on purpose, or has a graver finding.
  const isSiteOpen = !file.isShutOut(identifyName('Googlebot'));
  const searchers = file.readers.filter(
    (reader) => reader.crawler?.purpose === 'ai-search' && isSiteOpen && (reader.crawler.main || file.names(reader)),
  );
  for (const { line, agents } of shutOutByLine(file, searchers)) {
    yield { code: 'ai-search-blocked', severity: 'warning', line, args: { agents } };
  }
}
