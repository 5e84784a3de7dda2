import type { NoArgs } from '../wording.ts';

export type ForeignFormat = 'HTML' | 'XML' | 'JSON' | 'RTF' | 'PDF' | 'ZIP' | 'gzip';

/** Findings about how a file is written. A `correction` is the line, or the value, to write instead. */
export interface SyntaxArgs {
  'not-robots-txt': { format: ForeignFormat; validRules: number };
  'wrong-encoding': { encoding: 'utf-16' | 'invalid-utf-8'; inCommentsOnly: boolean };
  'too-large': { losesRules: boolean };
  /** `googleReadsAs`: the field that Google takes it for, while other crawlers skip the line. */
  'misspelt-field': { written: string; field: string | null; googleReadsAs: string | null };
  'missing-colon': { correction: string; googleReads: boolean };
  'unreadable-line': {
    cause: 'two-fields' | 'bare-path' | 'unknown-field' | 'text';
    text: string;
    lineCount: number;
    corrections: string[];
  };
  'invisible-character': {
    character: string;
    kind: 'space' | 'hyphen' | 'quote' | 'unseen';
    correction: string;
  };
  'rule-outside-group': { ruleCount: number };
  /** No correction where it would be `/`: that is too grave to guess. */
  'path-not-rooted': { path: string; correction: string | null };
  'path-cut-by-comment': { written: string; path: string; coversSite: boolean };
  'path-list': { value: string; paths: string[] };
  'path-unescaped': { path: string; correction: string };
  'sitemap-not-absolute': { value: string; correction: string | null };
  'retired-agent': { name: string; successor: string | null; isCovered: boolean };
  /** `readAs`: a real crawler that takes the line for its own. */
  'misspelt-agent': { name: string; intended: string | null; readAs: string | null; isCovered: boolean };
  'agent-list': { names: string[] };
  'crawl-delay-ignored': {
    cause: 'crawler' | 'wildcard' | 'bad-value' | 'outside-group';
    agents: string[];
    value: string;
  };
  'noindex-unsupported': { lineCount: number };
  'bad-signal': {
    field: 'Content-Signal' | 'Content-Usage';
    cause: 'bad-value' | 'unknown-key' | 'outside-group';
    item: string;
    correction: string | null;
  };
  'findings-omitted': { omittedCode: string; omitted: number };
}

/** Findings about what a file does. An `example` is a real path. */
export interface MeaningArgs {
  'named-group-skips-rules': { agents: string[]; example: string; hasDisallow: boolean };
  'groups-run-together': { agents: string[]; nextAgent: string; example: string | null; closesSite: boolean };
  'blocks-everything': { agents: string[] };
  'blocks-assets': { example: string; ruleCount: number };
  'ai-search-blocked': { agents: string[] };
  'training-opt-out-incomplete': { blocked: string[]; open: string[] };
  'training-consent-implied': { example: string };
  'fetcher-may-ignore': { agents: string[] };
  'rule-has-no-effect': {
    rule: string;
    cause: 'repeated' | 'covered' | 'nothing-to-open' | 'no-url';
    otherLine: number | null;
  };
  'rule-overridden': { rule: string; winner: string; winnerLine: number; example: string | null };
  'cdn-block-overrides': { agents: string[]; rule: string; example: string; closes: boolean };
  'dialects-disagree': {
    example: string;
    googleAllows: boolean;
    cause: 'index-page' | 'escape' | 'query' | 'long-line';
  };
  'checks-incomplete': NoArgs;
}

export type LintArgs = SyntaxArgs & MeaningArgs;
