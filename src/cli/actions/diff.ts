import { compare } from '../../compare/compare.ts';
import { comparisonText } from '../../report/changes-text.ts';
import { toJson } from '../../report/json.ts';
import { EXIT } from '../exit.ts';
import { print, styleFor } from '../output.ts';
import { noteUnreadParts, readSource } from '../source.ts';

const EXIT_BY_VERDICT = { same: EXIT.fine, different: EXIT.found, unknown: EXIT.failed };

export async function runDiff(before: string, after: string, { format }: { format: 'text' | 'json' }): Promise<void> {
  const [old, current] = await Promise.all([readSource(before), readSource(after)]);
  for (const source of [old, current]) noteUnreadParts(source);
  const comparison = compare(old.bytes, current.bytes);
  process.exitCode = EXIT_BY_VERDICT[comparison.verdict];
  await print(format === 'json' ? toJson(comparison) : comparisonText(comparison, styleFor(process.stdout)));
}
