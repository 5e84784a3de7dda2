import type { Command } from 'commander';
import { compare } from '../../index.ts';
import { readSource, unreadPart } from '../../node.ts';
import { comparisonText, toJson } from '../../report.ts';
import { examples, formatOption } from '../options.ts';
import { EXIT, note, print, styleFor } from '../output.ts';

export function define(command: Command): void {
  command
    .argument('<before>', "a file, - for standard input, or a site's address")
    .argument('<after>', 'the same')
    .addOption(formatOption())
    .addHelpText('after', examples('diff old.txt robots.txt', 'diff example.com robots.txt'))
    .action(runDiff);
}

const EXIT_BY_VERDICT = { same: EXIT.fine, different: EXIT.found, unknown: EXIT.failed };

async function runDiff(before: string, after: string, { format }: { format: 'text' | 'json' }): Promise<void> {
  const [old, current] = await Promise.all([readSource(before), readSource(after)]);
  for (const source of [old, current]) note(source.note, unreadPart(source));
  const comparison = compare(old.bytes, current.bytes);
  process.exitCode = EXIT_BY_VERDICT[comparison.verdict];
  await print(format === 'json' ? toJson(comparison) : comparisonText(comparison, styleFor(process.stdout)));
}
