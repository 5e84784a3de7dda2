import type { ReadingFacts as Facts } from '../model/crawler.ts';
import { NAMES, type NameFacts } from './names.ts';

export type ReadingFacts = Facts & NameFacts & { readonly operator: string };

export const readingFacts: readonly ReadingFacts[] = Object.entries<NameFacts>(NAMES).map(([token, stated]) => ({
  token,
  operator: stated.dialect === 'google' ? 'Google' : '',
  dialect: 'rfc9309',
  obeysWildcardGroup: null,
  fallbackTokens: [],
  fallbackAssumed: false,
  borrowsSearchRules: false,
  ...stated,
}));
