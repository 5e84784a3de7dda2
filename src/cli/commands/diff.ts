import type { Command } from 'commander';
import { examples, formatOption } from '../options.ts';

export function defineDiff(program: Command): void {
  program
    .command('diff')
    .description('prove what changes between two files, for every crawler and URL')
    .argument('<before>', "a file, - for standard input, or a site's address")
    .argument('<after>', 'the same')
    .addOption(formatOption())
    .addHelpText('after', examples('diff old.txt robots.txt', 'diff example.com robots.txt'))
    .action(async (before, after, options) => (await import('../actions/diff.ts')).runDiff(before, after, options));
}
