import type { Dialect } from './robots-txt.ts';

export type Access = 'allowed' | 'disallowed';

export interface DecidingRule {
  type: 'allow' | 'disallow';
  pattern: string;
  /** More than one where the crawlers have the same rule in separate groups. */
  lines: number[];
}

/** Some crawlers gain or lose access. */
export interface Change {
  /** `*` stands for crawlers that neither file names. */
  agents: string[];
  dialect: Dialect;
  /** A real path on which the verdict changes. */
  path: string;
  before: Access;
  after: Access;
  /** The site goes from open to closed, or back. */
  wholeSite: boolean;
  /** Null where no rule matches. */
  beforeRule: DecidingRule | null;
  afterRule: DecidingRule | null;
  /** Those among `agents` whose verdict rests on something that their vendor has not stated. */
  assumed: string[];
}

/** A change that is not about access. `before` or `after` is null where a file says nothing. */
export interface OtherChange {
  kind: 'sitemap' | 'crawl-delay' | 'content-signal' | 'content-usage' | 'training-preference';
  /** Empty for a sitemap, and for the `__usage_ai-training` group coming or going. */
  agents: string[];
  before: string | null;
  after: string | null;
}

export type ChangeSummary = Pick<Change, 'agents' | 'path' | 'after' | 'wholeSite'>;

/** What the rules leave of a whole site. `limited`: closed by default, with exceptions. */
export type SiteAccess = 'open' | 'limited' | 'closed';
