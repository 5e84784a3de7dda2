import type { Command } from 'commander';
import { fix } from '../../index.ts';
import { repairsText } from '../../report.ts';
import type { EditOptions } from '../edit-output.ts';
import { deliver, readEditable } from '../edit-output.ts';
import { examples, formatOption, repeatable } from '../options.ts';
import { styleFor } from '../output.ts';

export function define(command: Command): void {
  command
    .argument('<file>', 'a robots.txt, or - for standard input')
    .option(
      '--accept <code>',
      'also make the offered repairs with this code, or one as CODE:LINE (repeatable)',
      repeatable,
    )
    .option('--write', 'change the file instead of printing the patch')
    .addOption(formatOption())
    .addHelpText('after', examples('fix robots.txt', 'fix robots.txt --accept path-not-rooted --write'))
    .action(runFix);
}

async function runFix(file: string, options: EditOptions): Promise<void> {
  const result = fix(await readEditable(file, options), { accept: options.accept });
  await deliver(file, result, [repairsText(result, styleFor(process.stderr))], options);
}
