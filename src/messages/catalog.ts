import type { Crawler, Purpose } from '../crawlers/crawler.ts';
import type { AuditArgs } from './codes/audit.ts';
import type { AuditLogArgs } from './codes/audit-logs.ts';
import type { AuditWords } from './codes/audit-words.ts';
import type { ChangeWords } from './codes/changes.ts';
import type { ErrorArgs } from './codes/errors.ts';
import type { LintArgs } from './codes/lint.ts';
import type { PolicyArgs } from './codes/policy.ts';
import type { ServerRulesWords } from './codes/server-rules.ts';
import type { Sentences, Wordings } from './wording.ts';

/** The arguments of each finding, by its code. */
export type FindingArgs = AuditArgs & AuditLogArgs & PolicyArgs & LintArgs;

export interface CrawlerWords {
  purposes: Record<Purpose, { name: string; costOfBlocking: string }>;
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

/** Every sentence of the library, in one language. */
export interface Catalog {
  findings: Wordings<FindingArgs>;
  errors: Sentences<ErrorArgs>;
  crawlers: CrawlerWords;
  changes: ChangeWords;
  audit: AuditWords;
  serverRules: ServerRulesWords;
}
