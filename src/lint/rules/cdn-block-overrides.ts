import { compareReadings } from '../../compare/compare.ts';
import { Reading } from '../../compare/reading.ts';
import { groupBy } from '../../core/group-by.ts';
import { mainFirst } from '../../crawlers/roles.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';

export function* cdnBlockOverrides(file: LintContext): Iterable<Draft> {
  if (!file.lines.some(({ number }) => file.isManaged(number))) return;
  // Blank lines in place of the block keep the line numbers.
  const ownPart = file.lines.map(({ number, text }) => (file.isManaged(number) ? '' : text)).join('\n');
  const opened = compareReadings(new Reading(ownPart, file.budget), file).changes.filter(
    ({ after }) => after === 'allowed',
  );
  for (const [line, changes] of groupBy(opened, ({ beforeRule }) => beforeRule?.lines[0])) {
    if (line === undefined) continue;
    const { content, value } = file.line(line);
    file.faultyLines.add(line);
    yield {
      code: 'cdn-block-overrides',
      severity: 'error',
      line,
      args: { agents: mainFirst(changes.flatMap(({ agents }) => agents)), rule: content, example: changes[0].path },
      repair: value === '/' ? { edits: [file.rewrite(line, [`${content}*`])], optional: true } : undefined,
    };
  }
}
