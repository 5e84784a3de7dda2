import { mayIgnoreRobots } from '../../crawlers/roles.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';

export function* fetcherMayIgnore(file: LintContext): Iterable<Draft> {
  const fetchers = file.readers.filter(
    (reader) =>
      reader.crawler?.purpose === 'ai-user' &&
      mayIgnoreRobots(reader.crawler) &&
      file.names(reader) &&
      file.isShutOut(reader),
  );
  if (fetchers[0] === undefined) return;
  const line = file.select(fetchers[0]).mentions[0]?.agent.line ?? null;
  yield { code: 'fetcher-may-ignore', severity: 'info', line, args: { agents: fetchers.map(({ name }) => name) } };
}
