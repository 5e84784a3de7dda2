import * as v from 'valibot';
import { crawlers, crawlersDate, describeAgent } from '../index.ts';
import { en } from '../messages.ts';
import { described, type Tool, tool } from './tool.ts';

function overview(): object {
  const purposes = Object.entries(en.crawlers.purposes).map(([purpose, { costOfBlocking }]) => ({
    purpose,
    costOfBlocking,
    names: crawlers.filter((crawler) => crawler.purpose === purpose).map(({ token }) => token),
  }));
  return { date: crawlersDate, purposes };
}

function details(name: string): object {
  const { crawler, ...unknown } = describeAgent(name);
  if (crawler === null) return { date: crawlersDate, crawler, ...unknown };
  const notes: Partial<Record<string, string>> = en.crawlers.notes;
  const { costOfBlocking } = en.crawlers.purposes[crawler.purpose];
  return { date: crawlersDate, crawler, costOfBlocking, note: notes[crawler.token] ?? null };
}

export const crawlersTool: Tool = tool({
  description:
    'Lists the known crawler names by purpose, with what blocking each purpose costs, or describes one crawler.',
  input: { name: v.optional(described(v.string(), "A crawler's name or a whole User-Agent header.")) },
  run: ({ name }) => (name?.trim() ? details(name) : overview()),
});
