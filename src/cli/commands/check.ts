import { type Command, Option } from 'commander';
import { examples, formatOption, repeatable } from '../options.ts';

export function defineCheck(program: Command): void {
  program
    .command('check')
    .description('say whether crawlers may fetch URLs, and which line decides')
    .argument('<source>', "a file, - for standard input, or a site's address")
    .argument('[urls...]', 'whole URLs or paths (default: the home page)')
    .option('--urls <file>', 'a list of URLs or paths, a CSV export or a sitemap; - for standard input')
    .option(
      '--agent <name>',
      'a crawler name or User-Agent header (repeatable; default: the main crawlers)',
      repeatable,
    )
    .addOption(new Option('--dialect <dialect>', "override each crawler's own").choices(['rfc9309', 'google']))
    .addOption(new Option('--expect <verdict>', 'exit with status 1 on any other').choices(['allowed', 'disallowed']))
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        'check robots.txt /account/',
        'check example.com /blog/ --agent GPTBot --agent Googlebot',
        'check robots.txt --urls pages.txt --agent Googlebot --expect allowed',
      ),
    )
    .action(async (source, urls, options) => (await import('../actions/check.ts')).runCheck(source, urls, options));
}
