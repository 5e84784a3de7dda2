import { identify } from '../../core/agent.ts';
import { crawlers, crawlersDate } from '../../crawlers/registry.ts';
import { crawlerText, registryText } from '../../report/crawlers-text.ts';
import { toJson } from '../../report/json.ts';
import { print, styleFor } from '../output.ts';
import { unknownCrawlerHint } from '../unknown-crawler.ts';

export async function runCrawlers(name: string | undefined, { format }: { format: 'text' | 'json' }): Promise<void> {
  const style = styleFor(process.stdout);
  const crawler = name === undefined ? undefined : identify(name).crawler;
  if (crawler === null) throw new Error(`No known crawler is called "${name}".${unknownCrawlerHint(name ?? '')}`);
  if (format === 'json') return print(toJson({ date: crawlersDate, crawlers: crawler ? [crawler] : crawlers }));
  return print(crawler ? crawlerText(crawler, style) : registryText(crawlers, style));
}
