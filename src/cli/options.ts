import { type Command, InvalidArgumentError, Option } from 'commander';

/** Collects an option that may be given several times. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function formatOption(...others: string[]): Option {
  return new Option('--format <format>', 'how to print the result')
    .choices(['text', 'json', ...others])
    .default('text');
}

export function failOnOption(): Option {
  return new Option('--fail-on <level>', 'the lowest severity that gives exit status 1')
    .choices(['error', 'warning', 'info'])
    .default('error');
}

export function examples(...commandLines: string[]): string {
  return `\nExamples:\n${commandLines.map((line) => `  robotsproof ${line}`).join('\n')}`;
}

/** The options that say how logs are read, which `audit --logs` has too. */
export function addLogOptions(command: Command): Command {
  return command
    .option('--since <time>', 'leave out earlier requests: 2026-12-24 or 2026-12-24T18:00+01:00 (UTC unless stated)')
    .option('--host <name>', "in a log of several hosts, the site's own")
    .option('--log-format <format>', 'for a format that is not known: its nginx log_format, in single quotes')
    .option(
      '--field <name=path>',
      'for JSON that is not known: where a field is, as in ua=request.headers.ua (repeatable)',
      repeatable,
    )
    .option('--verify', "tell real crawlers from impostors, by fetching vendors' address ranges and by reverse DNS")
    .option('--ranges <name=file>', "a crawler's or operator's address ranges; works offline (repeatable)", repeatable)
    .option('--proxy <range>', 'an address or range of your own proxy or CDN (repeatable)', repeatable);
}

export function between(least: number, most: number, isWhole: boolean): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`It must be a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
}

/** A later option overrides an earlier one, but a file that is passed over in silence would seem to have been checked. */
export function refuseSecondFiles(command: Command): void {
  for (const option of command.options) {
    if (!/<(?:file|source)>/.test(option.flags) || option.parseArg === repeatable) continue;
    option.argParser((file: string, earlier: string | undefined): string => {
      if (earlier !== undefined) throw new InvalidArgumentError('It can be given only once.');
      return file;
    });
  }
  command.commands.forEach(refuseSecondFiles);
}
