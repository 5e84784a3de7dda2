import type { Crawler } from '../model/crawler.ts';
import { crawlers } from './registry.ts';

/** The part of a record that decides which groups a crawler follows, and how it reads them. */
export type ReadingFacts = Pick<
  Crawler,
  'token' | 'operator' | 'fallbackTokens' | 'fallbackAssumed' | 'borrowsSearchRules' | 'obeysWildcardGroup'
>;

/** The build writes this out as a literal, so that a bundle of `parse` alone leaves the rest of the registry out. */
export const readingFacts: readonly ReadingFacts[] = crawlers.map(
  ({ token, operator, fallbackTokens, fallbackAssumed, borrowsSearchRules, obeysWildcardGroup }) => ({
    token,
    operator,
    fallbackTokens,
    fallbackAssumed,
    borrowsSearchRules,
    obeysWildcardGroup,
  }),
);
