import type { Command } from 'commander';
import { type Comparison, compare } from '../../index.ts';
import { readSource, unreadPart } from '../../node.ts';
import { comparisonMarkdown, comparisonText, toJson } from '../../report.ts';
import { examples, formatOption } from '../options.ts';
import { EXIT, note, print, styleFor } from '../output.ts';

export function define(command: Command): void {
  command
    .argument('<before>', "a file, - for standard input, or a site's address")
    .argument('<after>', 'the same')
    .addOption(formatOption('markdown'))
    .addHelpText('after', examples('diff old.txt robots.txt', 'diff example.com robots.txt'))
    .action(runDiff);
}

const EXIT_BY_VERDICT = { same: EXIT.fine, different: EXIT.found, unknown: EXIT.failed };

const RENDERERS = {
  text: (comparison: Comparison) => comparisonText(comparison, styleFor(process.stdout)),
  json: (comparison: Comparison) => toJson(comparison),
  markdown: comparisonMarkdown,
};

async function runDiff(before: string, after: string, { format }: { format: keyof typeof RENDERERS }): Promise<void> {
  const [old, current] = await Promise.all([readSource(before), readSource(after)]);
  for (const source of [old, current]) note(source.note, unreadPart(source));
  const comparison = compare(old.bytes, current.bytes);
  process.exitCode = EXIT_BY_VERDICT[comparison.verdict];
  await print(RENDERERS[format](comparison));
}
