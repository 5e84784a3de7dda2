import type { Outcome } from './audit-causes.ts';

export type RobotsState = 'ok' | 'missing' | 'unreachable' | 'not-robots' | 'hidden';
export type RulesVerdict = 'allowed' | 'disallowed' | 'unknown';
export type ServerVerdict = 'served' | 'refused' | 'challenged' | 'not-found' | 'error' | 'not-probed';
export type Agreement = 'agree' | 'server-blocks' | 'not-enforced' | 'inconclusive' | 'not-applicable';
/** Requests under no crawler's name, which the crawlers' answers are held against. */
export type Control = 'browser' | 'unknown-bot';
export type SitemapFault = 'not-a-sitemap' | 'sitemap-cut-short' | 'sitemap-too-large';
export type AuditStep = 'robots' | 'pages' | 'around';

/** Can search engines reach the site? Can AI search cite it? Is training refused? */
export type Question = 'search' | 'aiSearch' | 'training';
/** `unconfirmed`: the rules let the crawlers in, and the server's answer settles nothing. */
export type Verdict = 'yes' | 'partly' | 'no' | 'unconfirmed' | 'unknown';
/** How a crawler stands with the whole site, by rules and server together. */
export type Standing = 'closed' | 'limited' | 'unconfirmed' | 'unknown' | 'open';

/** Whose verdict a patch changes, and on how many of the sitemaps' URLs. */
export interface SitemapEffect {
  agents: string[];
  gained: number;
  lost: number;
}

/** The words of an audit report, beside its findings. */
export interface AuditWords {
  questions: Record<Question, string>;
  verdicts: Record<Verdict, string>;
  /** One sentence about the crawlers that stand alike. */
  standings: Record<Standing, (agents: string[]) => string>;
  trainingSignalled: string;
  states: Record<RobotsState, string>;
  rules: Record<RulesVerdict, string>;
  server: Record<ServerVerdict, string>;
  agreement: Record<Agreement, string>;
  controls: Record<Control, string>;
  steps: Record<AuditStep, string>;
  /** A phrase that can stand in brackets or after a colon. */
  outcome(outcome: Outcome): string;
  line(line: number, isAssumed: boolean): string;
  headings: Record<'report' | 'findings' | 'crawlers' | 'origins' | 'patch' | 'newFile' | 'summary', string>;
  columns: Record<'crawler' | 'rules' | 'server' | 'agreement' | 'evidence' | 'site' | 'findings' | Question, string>;
  stances: Record<'same' | 'different' | 'unknown', string>;
  noFindings: string;
  noChanges: string;
  borrowedHeader: string;
  /** What access logs show of the crawler itself, as a phrase beside the probe's outcome. */
  inLogs: Record<'served' | 'refused' | 'mixed', string>;
  sitemapsRead(files: number, urls: number): string;
  patch: {
    none: string;
    creates(url: string): string;
    edits(url: string): string;
    ownPartOnly: string;
    repairs(count: number): string;
    presets(names: string[]): string;
    noEffect: string;
    moreChanges(count: number): string;
    sitemapEffect(effect: SitemapEffect, total: number): string;
    noSitemapEffect(total: number): string;
  };
}
