import type { Purpose } from './crawler.ts';

/** `claimed`: nothing was checked. `impostor`: the address is not the vendor's. */
export type Authenticity = 'claimed' | 'verified' | 'unverified' | 'impostor';

/** Why a request is unverified. `likely-proxy`: no crawler of any vendor passed, which points at the log. */
export type Doubt =
  'proxy' | 'likely-proxy' | 'lookup-failed' | 'lookup-limit' | 'no-method' | 'no-address' | 'user-machine';

/** Requests by HTTP status. */
export type Statuses = Record<string, number>;

/** A value in a path is masked, unless many visitors share it or the list has it. */
export interface PathCounts {
  paths: { path: string; requests: number }[];
  /** False where there were too many different paths to count each: the numbers are then lower bounds. */
  exact: boolean;
}

/** A Disallow line, and the requests that it should have prevented. */
export interface BrokenRule {
  line: number;
  pattern: string;
  requests: number;
  example: string;
  /** The vendor has not stated that this group binds the crawler. */
  assumed: boolean;
}

/** What came under one name. After verification, a name has one entry for each outcome. Times are in UTC. */
export interface CrawlerActivity {
  token: string;
  operator: string;
  purpose: Purpose;
  identity: Authenticity;
  doubt: Doubt | null;
  requests: number;
  bytes: number;
  statuses: Statuses;
  firstSeen: string;
  lastSeen: string;
  top: PathCounts;
  /** Requests for paths that the file disallows, and how many of them got the content. */
  disallowed: { requests: number; served: number; rules: BrokenRule[] };
  /** Requests that the file allows and the server refused. */
  refused: { requests: number; statuses: Statuses } & PathCounts;
  /** Requests that the file allows and the server answered with an error of its own (5xx). */
  failed: { requests: number; statuses: Statuses };
  robotsTxt: { requests: number; statuses: Statuses; lastStatus: number | null; lastSeen: string | null };
}

export interface UnknownBot {
  name: string;
  requests: number;
  /** One of its headers. */
  userAgent: string;
}

/** Requests of registered crawlers on one day, without those of impostors. */
export interface DayActivity {
  day: string;
  requests: Partial<Record<Purpose, number>>;
}

/** Visits by browsers that came from one assistant's answers. Many leave no mark, so these are lower bounds. */
export interface Referral {
  /** Such as `ChatGPT`. */
  source: string;
  operator: string;
  visits: number;
  /** The landing pages. */
  top: PathCounts;
}

/** What an operator's AI crawlers took, and what its assistant gave back. */
export interface OperatorBalance {
  operator: string;
  /** Requests for pages that were served. */
  pages: number;
  visits: number;
  /** Null where it sent no visit. */
  pagesPerVisit: number | null;
}

/**
 * What makes a family's URLs. `joined`: several tags in one value. `copies`: a value that changes nothing on the page.
 * `parameters`: several of these at once. `values`: a parameter with many values, of which nothing more is known.
 */
export type FamilyKind =
  'filters' | 'joined' | 'session' | 'revisions' | 'calendar' | 'copies' | 'parameters' | 'values';

/** Many URLs that differ in the same way. */
export interface UrlFamily {
  kind: FamilyKind;
  /** The one page that they are variants of, or the folder that holds those pages. */
  path: string;
  /** How many pages they are variants of. */
  pages: number;
  /** The parameters or steps that make the variants. Empty where those have no name. */
  keys: string[];
  example: string;
  /** Of known crawlers, as are `bytes` and `urls`. Impostors do not count. */
  requests: number;
  bytes: number;
  urls: number;
  /** The busiest first. */
  crawlers: string[];
  /** Requests of other bots, of impostors, and of browsers that came with no referrer. No rule stops those. */
  unnamedRequests: number;
  /** False where there were too many URLs to keep each, so that the figures come from a sample. */
  exact: boolean;
}

/** A family with far more variants than content. Its figures count only what its rules close. */
export interface Trap extends UrlFamily {
  /** Disallow patterns. They close no listed page, and none that a visitor came to from search or an AI answer. */
  rules: string[];
  /** The robots.txt closes it already, to every crawler that was in it. */
  isClosed: boolean;
  /** Those of its crawlers that broke a rule in these logs, or whose vendor says that they may. */
  disobeying: string[];
}

/** A family for which no rule is proposed. */
export interface SuspectFamily extends UrlFamily {
  /**
   * `may-be-pages`: the log cannot tell its URLs from pages. `has-pages`: any rule would also close a page.
   * `unnamed`: hardly any known crawler was in it, so a rule would save nothing.
   */
  reason: 'may-be-pages' | 'has-pages' | 'unnamed';
}

/** Who read the listed pages of one section. */
export interface SectionReading {
  path: string;
  listed: number;
  /** How many of the listed pages were served to search engines, to AI search, and to an assistant whose user asked. */
  fetched: { search: number; aiSearch: number; aiUser: number };
  /** Visits from AI answers. */
  visits: number;
  /** The listed pages that AI search never got, as paths, in the list's order. */
  unreadUrls: string[];
}

/** Each line of a log is a request, unreadable, another line, or blank. An entry of a JSON array counts as a line. */
export interface ReadLog {
  name: string;
  /** That of its first request. */
  format: string | null;
  lines: number;
  requests: number;
  unreadable: number;
  /** Lines that are no visitor's request, such as headers and a server's own messages. */
  otherLines: number;
  hasUserAgents: boolean;
  /** Its packing is cut short or damaged, so only the lines before that place were read. */
  isCutShort?: true;
  /** An earlier log that starts with the same lines. Those are counted only there. */
  repeats?: string;
}

/** `not-a-log`: a photo, a PDF, a spreadsheet or the like. `log-damaged`: no line could be unpacked. */
export type SkipReason =
  'log-unknown-format' | 'log-no-user-agent' | 'log-not-text' | 'not-a-log' | 'log-damaged' | 'log-copy';

/** What was read, and what was left out. */
export interface LogSummary {
  logs: ReadLog[];
  /** Files in a folder or a ZIP that are no log that can be read, and any file that only repeats another. */
  skipped: { name: string; reason: SkipReason }[];
  since: string | null;
  host: string | null;
  /** Requests of anyone, browsers too, that were not left out. */
  requests: number;
  firstSeen: string | null;
  lastSeen: string | null;
  /** The busiest hosts in the logs, where they name any. */
  hosts: string[];
  leftOut: { beforeSince: number; otherHosts: number; auditProbes: number };
  /** `text` keeps only the shape of the line. */
  unreadable: { lines: number; first: { log: string; line: number; text: string } | null };
  /** Null where nothing was verified. */
  verification: { failedSources: { source: string; detail: string }[] } | null;
}

export interface LogReport extends LogSummary {
  version: 1;
  /** Every request is held against the file as it is now, whatever it said at the time. Null without a file. */
  judgedBy: 'current-file' | null;
  /** False where that file has no group, and so allows everything. */
  hasRules: boolean;
  crawlers: CrawlerActivity[];
  unknownBots: UnknownBot[];
  days: DayActivity[];
  referrals: Referral[];
  operators: OperatorBalance[];
  /** The costliest first. No request counts in two of them. */
  traps: Trap[];
  suspects: SuspectFamily[];
  /** The largest first. Empty without a list of URLs. */
  sections: SectionReading[];
  /** Where the list is a site's own: the sitemaps whose pages it lacks, since they could not be read. */
  unreadSitemapUrls?: string[];
}

/** What the latest logged requests of a crawler show. */
export interface LogEvidence {
  verdict: 'served' | 'refused' | 'mixed';
  /** False where the requests only claim the name. */
  isVerified: boolean;
  /** How many requests were weighed. */
  requests: number;
  lastSeen: string;
}
