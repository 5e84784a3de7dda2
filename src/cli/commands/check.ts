import { type Command, Option } from 'commander';
import type { Dialect } from '../../index.ts';
import { describeAgent, explainer, mainCrawlers, parse, requestPath } from '../../index.ts';
import { listedUrls, readSourceOrOutage, typedUrls, unreadPart } from '../../node.ts';
import { checkJson, checkText } from '../../report.ts';
import { noteUnknownAgents } from '../agents.ts';
import { examples, formatOption, repeatable } from '../options.ts';
import { EXIT, note, styleFor, write } from '../output.ts';

export function define(command: Command): void {
  command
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
    .action(runCheck);
}

interface CheckOptions {
  urls?: string;
  agent?: string[];
  dialect?: Dialect;
  expect?: 'allowed' | 'disallowed';
  format: 'text' | 'json';
}

async function runCheck(sourceName: string, typed: string[], options: CheckOptions): Promise<void> {
  const given = typedUrls(typed);
  const agents = options.agent ?? mainCrawlers.map(({ token }) => token);
  noteUnknownAgents(agents);
  const source = await readSourceOrOutage(sourceName);
  if (source.unreachable) note(`Cannot fetch ${source.name}: ${source.unreachable.cause}.`);
  note(source.note, unreadPart(source));
  const robots = source.unreachable?.robots ?? parse(source.bytes);
  const noteOtherSites = otherSiteNotice(source.siteUrl);
  const agentWidth = Math.max(...agents.map((agent) => describeAgent(agent).name.length));
  const format = options.format === 'json' ? checkJson(source.name) : checkText(agentWidth, styleFor(process.stdout));
  const judges = agents.map((agent) =>
    explainer(
      robots,
      agent,
      (explanation) => ({ ...format.frame(explanation), allowed: explanation.allowed }),
      options,
    ),
  );

  async function* batches(): AsyncGenerator<string[]> {
    yield given.length === 0 && options.urls === undefined ? [sitePage(source.siteUrl)] : given;
    if (options.urls !== undefined) yield* listedUrls(options.urls);
  }
  let [total, unexpected] = [0, 0];
  for await (const urls of batches()) {
    noteOtherSites(urls);
    let output = '';
    for (const url of urls) {
      const shown = format.url(url);
      for (const judge of judges) {
        const { before, after, allowed } = judge(url);
        output += (total++ === 0 ? format.start : format.between) + before + shown + after;
        if (options.expect !== undefined && allowed !== (options.expect === 'allowed')) unexpected++;
      }
    }
    if (unexpected > 0) process.exitCode = EXIT.found;
    await write(output);
  }
  await write(format.end);
  if (unexpected > 0) note(`${unexpected} of ${total} verdicts are not "${options.expect}".`);
}

/** The page to check when none is named: the path in a site's address, or else the home page. */
function sitePage(siteUrl: string | undefined): string {
  const path = requestPath(siteUrl ?? '/');
  return path === '/robots.txt' ? '/' : path;
}

/** Gives a function that says, once, when whole URLs lie outside the site whose rules judge them. */
function otherSiteNotice(siteUrl: string | undefined): (urls: readonly string[]) => void {
  let origin = siteUrl === undefined ? null : new URL(siteUrl).origin;
  return (urls) => {
    if (origin === null) return;
    const own = `${origin}/`;
    const originOf = (url: string): string | undefined => URL.parse(url)?.origin;
    const stray = urls.find((url) => !url.startsWith('/') && !url.startsWith(own) && originOf(url) !== origin);
    if (stray === undefined) return;
    note(
      `${originOf(stray) ?? 'Another site'} has a robots.txt of its own. Its URLs are judged here by the rules of ${origin}, which do not bind it.`,
    );
    origin = null;
  };
}
