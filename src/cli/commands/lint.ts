import type { Command } from 'commander';
import { examples, failOnOption, formatOption } from '../options.ts';

export function defineLint(program: Command): void {
  program
    .command('lint')
    .description('find the mistakes in a robots.txt')
    .argument('<sources...>', "files, - for standard input, or sites' addresses")
    .addOption(formatOption('sarif', 'github'))
    .addOption(failOnOption())
    .addHelpText('after', examples('lint robots.txt', 'lint public/robots.txt --format github --fail-on warning'))
    .action(async (sources, options) => (await import('../actions/lint.ts')).runLint(sources, options));
}
