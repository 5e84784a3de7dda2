import type { Crawler } from './crawler.ts';
import { crawlers } from './registry.ts';

export const mainCrawlers: readonly Crawler[] = crawlers.filter((crawler) => crawler.main);

/** The search engines whose loss is the gravest result of any edit. */
export const MAJOR_SEARCH_ENGINES: readonly string[] = ['Googlebot', 'bingbot'];

/** Gathers or releases pages for training. An open archive counts, because others train on it. */
export function isForTraining({ purpose, alsoUsedFor }: Crawler): boolean {
  return purpose === 'ai-training' || (purpose === 'archive' && alsoUsedFor.includes('ai-training'));
}

/** Indexes or fetches pages so that an AI answer can cite them. */
export function isForAiAnswers({ purpose }: Crawler): boolean {
  return purpose === 'ai-search' || purpose === 'ai-user';
}

export function isForAi(crawler: Crawler): boolean {
  return isForTraining(crawler) || isForAiAnswers(crawler);
}

export function mayIgnoreRobots({ obeysRobots }: Crawler): boolean {
  return obeysRobots === 'no' || obeysRobots === 'may-not';
}
