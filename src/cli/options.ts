import { Option } from 'commander';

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
