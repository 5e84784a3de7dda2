import type { Command } from 'commander';
import { examples, formatOption, repeatable } from '../options.ts';

export function defineFix(program: Command): void {
  program
    .command('fix')
    .description('repair what has one clear and safe repair, and print the patch')
    .argument('<file>', 'a robots.txt, or - for standard input')
    .option(
      '--accept <code>',
      'also make the offered repairs with this code, or one as CODE:LINE (repeatable)',
      repeatable,
    )
    .option('--write', 'change the file instead of printing the patch')
    .addOption(formatOption())
    .addHelpText('after', examples('fix robots.txt', 'fix robots.txt --accept path-not-rooted --write'))
    .action(async (file, options) => (await import('../actions/edit.ts')).runFix(file, options));
}
