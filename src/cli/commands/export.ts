import { type Command, Option } from 'commander';
import { examples, formatOption } from '../options.ts';

export function defineExport(program: Command): void {
  program
    .command('export')
    .description('write server rules that refuse the AI crawlers that a robots.txt shuts out')
    .argument('<source>', "a file, - for standard input, or a site's address")
    .addOption(
      new Option('--to <server>', 'the web server').choices(['nginx', 'apache', 'caddy']).makeOptionMandatory(),
    )
    .option('-o, --output <file>', 'save the rules')
    .addOption(formatOption())
    .addHelpText('after', examples('export robots.txt --to nginx -o ai-crawlers.conf', 'export example.com --to caddy'))
    .action(async (source, options) => (await import('../actions/export.ts')).runExport(source, options));
}
