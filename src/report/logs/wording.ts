import { type CrawlerWords, crawlerWords } from '../../messages/en/crawlers.ts';
import { commandHints, type LogWords, logWords } from '../../messages/en/logs.ts';
import { shorten, visible } from '../../messages/quote.ts';
import type { Purpose } from '../../model/crawler.ts';
import type { CrawlerActivity, PathCounts, Statuses } from '../../model/log-report.ts';

/** The parts of a catalog that a log report is worded from. */
export interface LogCatalog {
  logs: LogWords;
  crawlers: CrawlerWords;
}

export interface LogTable {
  head: string[];
  rows: string[][];
  /** The columns that hold numbers. */
  numeric: number[];
}

export const ITEMS_SHOWN = 5;
const BYTE_UNITS = ['B', 'kB', 'MB', 'GB', 'TB'];

export const shown = (text: string): string => visible(shorten(text, 100));
export const minuteOf = (time: string): string => time.slice(0, 16).replace('T', ' ');

export function sum<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

export const genuine = (crawlers: readonly CrawlerActivity[]): CrawlerActivity[] =>
  crawlers.filter(({ identity }) => identity !== 'impostor');

/** Words a log report in a catalog's language. Without one it speaks to a user of the command line, in English. */
export class LogWording {
  readonly words: LogWords;
  private readonly catalog: LogCatalog | undefined;

  constructor(catalog?: LogCatalog) {
    this.catalog = catalog;
    this.words = catalog?.logs ?? logWords;
  }

  /** The sentence, and on the command line what to do about it. */
  hinted(sentence: string, hint: keyof typeof commandHints): string {
    return this.catalog === undefined ? `${sentence} ${commandHints[hint]}` : sentence;
  }

  purpose(purpose: Purpose): string {
    return (this.catalog?.crawlers ?? crawlerWords).purposes[purpose].name;
  }

  amount(value: number): string {
    return (Math.round(value * 10) / 10).toLocaleString(this.words.locale);
  }

  bytes(bytes: number): string {
    const power = Math.min(BYTE_UNITS.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
    return `${this.amount(bytes / 1000 ** power)} ${BYTE_UNITS[power]}`;
  }

  period(first: string, last: string): string {
    return this.words.period(minuteOf(first), minuteOf(last));
  }

  statuses(statuses: Statuses): string {
    return Object.entries(statuses)
      .map(([status, requests]) => `${status === '0' ? this.words.noAnswer : status} (${this.amount(requests)})`)
      .join(', ');
  }

  paths({ paths, exact }: PathCounts): string[] {
    const frequent = paths.filter(({ requests }) => exact || requests > 1).slice(0, ITEMS_SHOWN);
    const lines = frequent.map(({ path, requests }) => `${this.amount(requests)} × ${shown(path)}`);
    return exact ? lines : [...lines, lines.length === 0 ? this.words.noFrequentPath : this.words.lowerBounds];
  }
}
