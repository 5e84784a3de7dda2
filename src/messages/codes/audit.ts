import type { NoArgs } from '../wording.ts';
import type { Outcome } from './audit-causes.ts';
import type { Control, RobotsState, ServerVerdict, SitemapFault } from './audit-words.ts';
import type { Change, OtherChange } from './changes.ts';
import type { ErrorArgs } from './errors.ts';

/** Findings about how robots.txt is served. */
export interface AuditFileArgs {
  'robots-missing': { url: string; outcome: Outcome };
  'robots-unreachable': { url: string; outcome: Outcome };
  'robots-hidden': { url: string; outcome: Outcome };
  'robots-in-subfolder': { url: string; rootUrl: string };
  'robots-content-type': { contentType: string | null };
  'robots-redirect-chain': { url: string; target: string; hops: number };
  'robots-redirect-loop': { url: string; isLoop: boolean };
  /** `gets`: what the answer means to these crawlers. `example`: a path whose verdict that changes for them. */
  'robots-differs-by-crawler': {
    agents: string[];
    outcome: Outcome;
    gets: 'other-rules' | 'no-rules' | 'closed-site';
    example: string | null;
  };
  'robots-cached-too-long': { hours: number };
}

interface AboutPage {
  agents: string[];
  url: string;
}

/** Findings about what the server answers. */
export interface AuditServerArgs {
  /** `vendor`: whose wall refused, or else who stands in front of the site. */
  'server-blocks-allowed-crawler': AboutPage & { outcome: Outcome; vendor: string | null };
  'refusal-unverified': AboutPage & { outcome: Outcome };
  /** `agents` may be empty. `isLate`: the controls were served at first. */
  'control-refused': AboutPage & { controls: Control[]; outcome: Outcome; isLate: boolean };
  'rate-limited': { agents: string[] };
  'server-fails-for-crawler': AboutPage & { outcome: Outcome };
  'crawler-redirected': AboutPage & { target: string };
  'crawler-gets-empty-page': AboutPage & { bytes: number; browserBytes: number };
  'disallow-not-enforced': AboutPage;
  'redirect-target-disallowed': AboutPage & { target: string };
  'page-unreachable': { url: string; outcome: Outcome };
  'page-not-found': { url: string; outcome: Outcome };
}

export type DirectivePlace = 'header' | 'meta';

/** Findings about pages, sitemaps and other origins. */
export interface AuditAroundArgs {
  'noindex-behind-disallow': AboutPage & { place: DirectivePlace };
  'page-noindex': AboutPage & { place: DirectivePlace };
  'page-nosnippet': AboutPage & { place: DirectivePlace };
  'page-assets-blocked': { url: string; count: number; examples: string[] };
  /** `fault` is set where an answer came that is no whole sitemap. */
  'sitemap-unreachable': { url: string; outcome: Outcome; fault: SitemapFault | null };
  'sitemap-url-disallowed': { agents: string[]; count: number; total: number; examples: string[] };
  'sitemaps-partly-read': { read: number; skipped: number };
  /** `opened` and `closed`: AI crawlers that the other origin treats otherwise than the site does. */
  'origin-without-robots': { origin: string; opened: string[] };
  'origin-stance-differs': { origin: string; opened: string[]; closed: string[] };
  'origin-unreachable': { origin: string; outcome: Outcome };
}

export type Refusal = { [Code in keyof ErrorArgs]: { code: Code; args: ErrorArgs[Code] } }[keyof ErrorArgs];

export type ChangeSummary = Pick<Change, 'agents' | 'path' | 'after' | 'wholeSite'>;

/** Findings about the patch, and about differences from a file or an earlier report. */
export interface AuditChangeArgs {
  /** `preset` is null for the safe repairs. */
  'patch-refused': { preset: string | null; refusal: Refusal };
  'patch-withheld': { cause: 'not-seen' | 'may-exist' };
  /** The gravest of `count` differences, going from the file to the live site. */
  'served-differs-from-file': { count: number; change: ChangeSummary | null; other: OtherChange | null };
  'not-compared': { with: 'file' | 'baseline'; cause: 'not-seen' | 'too-intricate' };
  'not-in-baseline': NoArgs;
  'robots-state-changed': { before: RobotsState; after: RobotsState };
  'rules-changed': { change: ChangeSummary };
  'extras-changed': { other: OtherChange };
  'verdict-changed': AboutPage & { after: 'allowed' | 'disallowed' };
  'server-changed': AboutPage & { before: ServerVerdict; after: ServerVerdict };
  'finding-resolved': { resolvedCode: string };
}

export type AuditArgs = AuditFileArgs & AuditServerArgs & AuditAroundArgs & AuditChangeArgs;
