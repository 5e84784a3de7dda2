import type { Crawler, CrawlerSummary } from '../../model/crawler.ts';
import type { Token } from '../names.ts';

/** What a record adds to its summary. Whatever is left out is unknown or does not apply. */
export type Details = Partial<Omit<Crawler, keyof CrawlerSummary>>;
export type DetailsByName = Partial<Record<Token, Details>>;

export const FROM_HYPERWATCH: Details = {
  sourceKind: 'secondary',
  sourceUrl: 'https://github.com/hyperwatch/database',
};
export const FROM_CRAWLER_USER_AGENTS: Details = {
  sourceKind: 'secondary',
  sourceUrl: 'https://github.com/monperrus/crawler-user-agents',
};

// The usual ways to wrap a crawler's name in a browser's header.
const WEBKIT = 'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko';
export const afterWebKit = (product: string): string => `${WEBKIT}); compatible; ${product}`;
export const likeWebKit = (product: string): string => `${WEBKIT}; compatible; ${product})`;
export const likeChrome = (product: string): string => `${likeWebKit(product)} Chrome/154.0.0.0 Safari/537.36`;
