import type { Command } from 'commander';
import { crawlers, crawlersDate, describeAgent } from '../../index.ts';
import { crawlerText, registryText, toJson } from '../../report.ts';
import { hintAbout } from '../agents.ts';
import { examples, formatOption } from '../options.ts';
import { print, styleFor } from '../output.ts';

export function define(command: Command): void {
  command
    .argument('[name]', "a crawler's name, or a whole User-Agent header")
    .addOption(formatOption())
    .addHelpText('after', examples('crawlers', 'crawlers GPTBot'))
    .action(runCrawlers);
}

async function runCrawlers(name: string | undefined, { format }: { format: 'text' | 'json' }): Promise<void> {
  const style = styleFor(process.stdout);
  const crawler = name === undefined ? undefined : describeAgent(name).crawler;
  if (crawler === null) throw new Error(`No known crawler is called "${name}".${hintAbout(describeAgent(name ?? ''))}`);
  if (format === 'json') return print(toJson({ date: crawlersDate, crawlers: crawler ? [crawler] : crawlers }));
  return print(crawler ? crawlerText(crawler, style) : registryText(crawlers, style));
}
