import { type Command, Option } from 'commander';
import type { Dialect } from '../../index.ts';
import { assertRobotsFile, DIALECTS, mainCrawlers, readTypedUrl, requestPath } from '../../index.ts';
import { quote } from '../../messages.ts';
import { type RobotsSource, readSourceOrOutage, unreadPart } from '../../node.ts';
import { readAgents } from '../agents.ts';
import { SiteFilter, VerdictPrinter } from '../check-output.ts';
import { columnOption, type ListFlags, listedUrls } from '../list-input.ts';
import { examples, formatOption, repeatable } from '../options.ts';
import { EXIT, hasReader, note } from '../output.ts';

export function define(command: Command): void {
  command
    .argument('<source>', "a file, - for standard input, or a site's address")
    .argument('[urls...]', 'whole URLs or paths (default: the home page)')
    .option(
      '--urls <file>',
      'a list of URLs or paths, a CSV export or a sitemap; - for standard input (repeatable)',
      repeatable,
    )
    .addOption(columnOption())
    .option(
      '--agent <name>',
      'a crawler name or User-Agent header (repeatable; default: the main crawlers)',
      repeatable,
    )
    .addOption(new Option('--dialect <dialect>', "override each crawler's own").choices(DIALECTS))
    .addOption(
      new Option('--expect <verdict>', 'exit with 1 on any other, and 2 on a skipped row').choices([
        'allowed',
        'disallowed',
      ]),
    )
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        'check robots.txt /account/',
        'check example.com /blog/ --agent GPTBot --agent Googlebot',
        'check robots.txt --urls pages.txt --agent Googlebot --expect allowed',
      ),
    )
    .action(runCheck);
}

interface CheckOptions extends ListFlags {
  agent?: string[];
  dialect?: Dialect;
  expect?: 'allowed' | 'disallowed';
  format: 'text' | 'json';
}

async function runCheck(sourceName: string, typed: string[], options: CheckOptions): Promise<void> {
  const given = typed.map(typedUrl);
  const list = listedUrls(options);
  const agents = readAgents(options.agent ?? mainCrawlers.map(({ token }) => token));
  const source = await readRules(sourceName, options);
  const site = new SiteFilter(source.origins);
  const printer = new VerdictPrinter(source, agents, options);

  await printer.print(given.length === 0 && list === null ? [sitePage(source.siteUrl)] : site.own(given));
  for await (const urls of list ?? []) {
    await printer.print(site.own(urls));
    if (!hasReader() && options.expect === undefined) return;
  }
  if (printer.total === 0)
    throw new Error(
      `No URL is on the site. To judge them by its rules all the same, save ${source.name} and give that file.`,
    );
  const skipped = site.skipped + (list?.skipped ?? 0);
  await printer.end(skipped);
  if (options.expect === undefined) return;

  if (printer.unexpected > 0) {
    note(`${printer.unexpected} of ${printer.total} verdicts are not "${options.expect}".`);
    process.exitCode = EXIT.found;
  }
  if (skipped > 0) throw new Error(`--expect cannot be met: ${skipped} of the rows could not be judged.`);
  if (source.unreachable !== undefined || source.absence === 'redirects')
    throw new Error('--expect cannot be met: the rules could not be fetched.');
}

function typedUrl(text: string): string {
  const url = readTypedUrl(text);
  if (url === null) throw new Error(`${quote(text)} is neither a whole URL nor a path that starts with /.`);
  return url;
}

async function readRules(sourceName: string, { expect }: CheckOptions): Promise<RobotsSource> {
  const source = await readSourceOrOutage(sourceName);
  // What a site serves is what crawlers get, while a wrong local file must not pass a test.
  if (expect !== undefined && source.siteUrl === undefined) assertRobotsFile(source.bytes);
  if (source.unreachable) note(`Cannot fetch ${source.name}: ${source.unreachable.cause}.`);
  note(source.note, unreadPart(source));
  return source;
}

/** The page to check when none is named: the path in a site's address, or else the home page. */
function sitePage(siteUrl: string | undefined): string {
  const path = requestPath(siteUrl ?? '/');
  return path === '/robots.txt' ? '/' : path;
}
