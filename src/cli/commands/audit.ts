import { type Command, InvalidArgumentError } from 'commander';
import { examples, failOnOption, formatOption, repeatable } from '../options.ts';
import { addLogOptions } from './logs.ts';

function between(least: number, most: number, isWhole: boolean): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`It must be a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
}

export function defineAudit(program: Command): void {
  const command = program
    .command('audit')
    .description("show where a live site's rules and server disagree, with a ready patch")
    .argument('[sites...]', 'addresses, such as example.com or http://localhost:3000')
    .option('--sites <file>', 'a list of sites or a CSV export, or - for standard input')
    .option('--path <path>', 'a page to request (repeatable; default: the home page)', repeatable)
    .option('--agent <name>', 'a crawler name or header (repeatable; default: the main crawlers)', repeatable)
    .option('--origin <host>', 'another host of the site, to compare its robots.txt (repeatable)', repeatable)
    .option('--preset <name>', 'a stance for the patch to apply (repeatable)', repeatable)
    .option('--patch <file>', 'save the patch')
    .option('--new-file <file>', 'save the whole new robots.txt')
    .option('--against <file>', 'the robots.txt that should be live')
    .option('--baseline <file>', 'an earlier JSON report: show only what changed in behaviour')
    .option('--header <line>', '"Name: value", sent to the site\'s own origin only (repeatable)', repeatable)
    .option('--timeout <seconds>', 'the deadline of each request (default: 10)', between(0.05, 600, false))
    .option('--concurrency <sites>', 'how many sites to audit at once (default: 16)', between(1, 128, true))
    .option('--logs <file>', "the site's access log, to confirm or clear refusals (repeatable)", repeatable);
  addLogOptions(command)
    .addOption(formatOption('jsonl', 'csv', 'html'))
    .addOption(failOnOption())
    .addHelpText(
      'after',
      examples(
        'audit example.com',
        'audit example.com --preset no-ai-training --patch robots.patch',
        'audit example.com --against robots.txt',
        'audit example.com --logs access.log --verify',
        'audit --sites clients.csv --format html > report.html',
        'audit --sites clients.csv --baseline last-week.json',
      ),
    )
    .action(async (sites, options) => (await import('../actions/audit.ts')).runAudit(sites, options));
}
