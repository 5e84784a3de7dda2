import { type Command, InvalidArgumentError } from 'commander';
import { examples } from '../options.ts';

function readPort(typed: string): number {
  if (!/^\d+$/.test(typed) || Number(typed) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(typed);
}

function readPublicUrl(typed: string): URL {
  const url = /^https?:\/\//i.test(typed) ? URL.parse(typed) : null;
  if (url === null) throw new InvalidArgumentError('Give a whole address, such as https://robots.example.com.');
  return url;
}

export function defineServe(program: Command): void {
  program
    .command('serve')
    .description('serve the web page and its audit API')
    .option('--port <port>', 'the port to listen on, or 0 for any free one', readPort, 9309)
    .option('--host <address>', 'the address to listen on; any but loopback makes the server public', '127.0.0.1')
    .option('--public-url <url>', 'the address that visitors use; makes the server public', readPublicUrl)
    .option('--trust-proxy', "take each client's address from X-Forwarded-For; makes the server public")
    .addHelpText(
      'after',
      examples('serve', 'serve --port 8080', 'serve --public-url https://robots.example.com --trust-proxy'),
    )
    .action(async (options) => (await import('../actions/serve.ts')).runServe(options));
}
