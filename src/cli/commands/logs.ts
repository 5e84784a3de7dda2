import type { Command } from 'commander';
import { examples, formatOption, repeatable } from '../options.ts';

/** The options that say how logs are read, which `audit --logs` has too. */
export function addLogOptions(command: Command): Command {
  return command
    .option('--since <time>', 'leave out earlier requests: 2026-12-24 or 2026-12-24T18:00+01:00 (UTC unless stated)')
    .option('--host <name>', "in a log of several hosts, the site's own")
    .option('--verify', "tell real crawlers from impostors, by fetching vendors' address ranges and by reverse DNS")
    .option('--ranges <name=file>', "a crawler's or operator's address ranges; works offline (repeatable)", repeatable)
    .option('--proxy <range>', 'an address or range of your own proxy or CDN (repeatable)', repeatable);
}

export function defineLogs(program: Command): void {
  const command = program
    .command('logs')
    .description('show what crawlers really did, from access logs')
    .argument('<logs...>', 'logs of nginx, Apache, Caddy or Cloudflare, plain or gzipped, or - for standard input')
    .requiredOption('--robots <source>', "the rules to judge by: a file, - for standard input, or a site's address");
  addLogOptions(command)
    .addOption(formatOption('csv', 'html'))
    .option('-o, --output <file>', 'save the report')
    .addHelpText(
      'after',
      examples(
        'logs access.log access.log.2.gz --robots robots.txt',
        'logs access.log --robots example.com --since 2026-12-24 --verify',
        'logs access.log --robots robots.txt --ranges GPTBot=gptbot.json --format html -o crawlers.html',
      ),
    )
    .action(async (logs, options) => (await import('../actions/logs.ts')).runLogs(logs, options));
}
