import type { Command } from 'commander';
import { examples, formatOption } from '../options.ts';

export function defineApply(program: Command): void {
  program
    .command('apply')
    .description('change an existing file to a stance, and print the patch')
    .argument('<preset>', 'allow-all, block-all, shop, no-ai-training, no-ai or allow-ai-search')
    .argument('<file>', 'a robots.txt, or - for standard input')
    .option('--write', 'change the file instead of printing the patch')
    .addOption(formatOption())
    .addHelpText('after', examples('apply no-ai-training robots.txt', 'apply allow-ai-search robots.txt --write'))
    .action(async (preset, file, options) => (await import('../actions/edit.ts')).runApply(preset, file, options));
}
