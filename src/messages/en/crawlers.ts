import type { Crawler } from '../../model/crawler.ts';
import { type PurposeWords, purposeWords } from './purposes.ts';

export interface CrawlerWords {
  purposes: PurposeWords;
  obeysRobots: Record<Crawler['obeysRobots'], string>;
  crawlDelay: Record<Crawler['crawlDelay'], string>;
  /** What an owner should know about a name before blocking it. */
  notes: Record<NotedCrawler, string>;
}

export type NotedCrawler =
  | 'Googlebot'
  | 'bingbot'
  | 'Applebot'
  | 'OAI-SearchBot'
  | 'Claude-SearchBot'
  | 'PerplexityBot'
  | 'meta-webindexer'
  | 'ChatGPT-User'
  | 'Claude-User'
  | 'Perplexity-User'
  | 'GPTBot'
  | 'ClaudeBot'
  | 'Google-Extended'
  | 'Applebot-Extended'
  | 'meta-externalagent'
  | 'CCBot'
  | 'AdsBot-Google'
  | '__usage_ai-training';

export const crawlerWords: CrawlerWords = {
  purposes: purposeWords,
  obeysRobots: { yes: 'yes', 'may-not': 'not always', no: 'no', unknown: 'not stated' },
  crawlDelay: { yes: 'yes', no: 'no', unknown: 'not stated' },
  notes: {
    Googlebot: 'Feeds Google Search, AI Overviews and AI Mode alike. Use in Gemini is switched by Google-Extended.',
    bingbot: 'Feeds Bing and Copilot, which has no name of its own. Reported to take the msnbot group when not named.',
    Applebot:
      "Feeds Apple's search features. Takes the Googlebot group when not named. Training is switched by Applebot-Extended.",
    'OAI-SearchBot': 'Decides whether ChatGPT search can cite you. Set apart from GPTBot.',
    'Claude-SearchBot': "Builds the index behind Claude's search. Set apart from ClaudeBot.",
    PerplexityBot: "Builds Perplexity's search index. Perplexity says that it does not feed training.",
    'meta-webindexer': "Builds the index behind Meta AI's answers.",
    'ChatGPT-User': 'Opens a page when a ChatGPT user asks. OpenAI says that robots.txt may not apply to it.',
    'Claude-User': 'Opens a page when a Claude user asks. Anthropic says that it obeys robots.txt.',
    'Perplexity-User':
      'Opens a page when a Perplexity user asks. Perplexity says that it generally ignores robots.txt.',
    GPTBot: "Gathers pages to train OpenAI's models. Blocking it does not cost citations in ChatGPT.",
    ClaudeBot: "Gathers pages to train Anthropic's models. Blocking it does not cost citations in Claude.",
    'Google-Extended':
      'A switch, not a crawler: it covers Gemini training and citations in Gemini, but not Search or AI Overviews.',
    'Applebot-Extended':
      "A switch, not a crawler: it covers the training of Apple's models and leaves Apple's search alone.",
    'meta-externalagent': "Gathers pages to train Meta's models, and also indexes them for Meta's products.",
    CCBot: 'Builds Common Crawl, an open archive that many others train on.',
    'AdsBot-Google':
      'Checks the pages that Google ads lead to. It skips the * group, so only a group that names it counts.',
    '__usage_ai-training':
      'A preference that several vendors are adopting. Disallow means "do not train", and any path left open means consent.',
  },
};
