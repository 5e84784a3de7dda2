import { type Command, Option } from 'commander';
import { examples, failOnOption, formatOption, repeatable } from '../options.ts';

export function defineGenerate(program: Command): void {
  program
    .command('generate')
    .description('write a robots.txt from options or a policy file')
    .option('--policy <file>', 'a policy as JSON, which the other options add to')
    .option(
      '--preset <name>',
      'allow-all, block-all, shop, no-ai-training, no-ai or allow-ai-search (repeatable)',
      repeatable,
    )
    .addOption(new Option('--default <stance>', 'for paths that no rule matches').choices(['allow', 'block']))
    .option('--disallow <path>', "close a path to all but Google's ad crawlers (repeatable)", repeatable)
    .option('--allow <path>', 'open a path inside a closed one (repeatable)', repeatable)
    .option('--sitemap <url>', 'list a sitemap (repeatable)', repeatable)
    .option('-o, --output <file>', 'save the file, unless there is an error')
    .addOption(formatOption())
    .addOption(failOnOption())
    .addHelpText(
      'after',
      examples(
        'generate --preset shop --sitemap https://example.com/sitemap.xml',
        'generate --preset block-all -o robots.txt',
        'generate --preset allow-ai-search --preset no-ai-training --disallow /account/',
      ),
    )
    .action(async (options) => (await import('../actions/generate.ts')).runGenerate(options));
}
