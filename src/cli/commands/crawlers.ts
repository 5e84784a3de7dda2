import type { Command } from 'commander';
import { examples, formatOption } from '../options.ts';

export function defineCrawlers(program: Command): void {
  program
    .command('crawlers')
    .description('list the known crawlers, or describe one')
    .argument('[name]', "a crawler's name, or a whole User-Agent header")
    .addOption(formatOption())
    .addHelpText('after', examples('crawlers', 'crawlers GPTBot'))
    .action(async (name, options) => (await import('../actions/crawlers.ts')).runCrawlers(name, options));
}
