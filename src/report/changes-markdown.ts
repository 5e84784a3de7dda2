import type { ChangeRow } from '../compare/change-rows.ts';
import type { Comparison } from '../compare/compare.ts';
import type { RankedChange, Ranking } from '../compare/ranking.ts';
import { changeWords } from '../messages/en/changes.ts';
import { comparisonWords as words } from '../messages/en/comparison.ts';
import { shorten, visible } from '../messages/quote.ts';
import { caveatsOf, rowsOf } from './change-rows.ts';

/** Keeps the result far below the megabyte that GitHub takes for a job summary. */
const MOST_SHOWN = 100;

/**
 * A comparison as Markdown, for a pull request or a job summary. All that comes from the files stands in code spans,
 * the one place where it can become no markup, link or mention.
 */
export function comparisonMarkdown(comparison: Comparison & { ranking?: Ranking }): string {
  const { verdict, other, complete, ranking } = comparison;
  const headline = `**${changeWords.verdicts[verdict]}**`;
  if (verdict !== 'different') return headline;
  const items = [...rowsOf(comparison), ...other];
  const shown = items
    .slice(0, MOST_SHOWN)
    .map((item) => ('kind' in item ? `- ${code(changeWords.other(item))}` : rowItem(item)));
  const rest = items.length > MOST_SHOWN ? [words.notShown(items.length - MOST_SHOWN)] : [];
  const cost = ranking === undefined ? '' : ` ${words.cost(ranking.hits, ranking.total)}`;
  return [`${headline} ${words.total(items.length, complete)}${cost}`, shown.join('\n'), ...rest].join('\n\n');
}

function rowItem(row: ChangeRow | RankedChange): string {
  const details = [
    `${words.example}: ${code(shorten(row.path, 200))}`,
    ...(row.stillOpen === undefined ? [] : [`${words.stillOpen}: ${code(shorten(row.stillOpen, 200))}`]),
    `${words.before}: ${row.before} (${code(changeWords.rule(row.beforeRule))})`,
    `${words.after}: ${row.after} (${code(changeWords.rule(row.afterRule))})`,
    ...('hits' in row ? [hitsItem(row)] : []),
    // These name crawlers of the registry only.
    ...caveatsOf(row, changeWords),
  ];
  return [
    `- **${words.effect(row)}** ${code(words.crawlers(row.agents))}`,
    ...details.map((line) => `  - ${line}`),
  ].join('\n');
}

function hitsItem({ hits, examples }: RankedChange): string {
  const shown = examples.map((url) => code(shorten(url, 200))).join(', ');
  return `${words.hitsLabel}: **${words.hits(hits)}**${shown === '' ? '' : `, ${words.suchAs} ${shown}`}`;
}

/** A code span, fenced by more backticks than the text has in a row. */
function code(text: string): string {
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  const padding = longestRun > 0 ? ' ' : '';
  return fence + padding + visible(text) + padding + fence;
}
