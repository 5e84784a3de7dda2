import type { CrawlerSummary, ReadingFacts } from '../../model/crawler.ts';
import type { Token } from '../names.ts';

/** Who runs a crawler, what for, and what it obeys. Whatever is left out is unknown or does not apply. */
export type PurposeFacts = Pick<CrawlerSummary, 'purpose'> & Partial<Omit<CrawlerSummary, keyof ReadingFacts>>;
export type PurposeFactsByName = Partial<Record<Token, PurposeFacts>>;

export const GOOGLE = { operator: 'Google', obeysRobots: 'yes', crawlDelay: 'no' } as const;
export const ANTHROPIC = { operator: 'Anthropic', obeysRobots: 'yes', crawlDelay: 'yes' } as const;
