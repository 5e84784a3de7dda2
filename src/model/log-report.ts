import type { Purpose } from './crawler.ts';

/** `claimed`: nothing was checked. `impostor`: the address is not the vendor's. */
export type Authenticity = 'claimed' | 'verified' | 'unverified' | 'impostor';

/** Why a request is unverified. `likely-proxy`: no crawler of any vendor passed, which points at the log. */
export type Doubt = 'proxy' | 'likely-proxy' | 'lookup-failed' | 'lookup-limit' | 'no-method' | 'no-address';

/** Requests by HTTP status. */
export type Statuses = Record<string, number>;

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

/** What was read, and what was left out. */
export interface LogSummary {
  logs: { name: string; format: string | null; lines: number }[];
  since: string | null;
  host: string | null;
  /** Requests of anyone, browsers too, that were not left out. */
  requests: number;
  firstSeen: string | null;
  lastSeen: string | null;
  /** The busiest hosts in the logs, where they name any. */
  hosts: string[];
  leftOut: { beforeSince: number; otherHosts: number; auditProbes: number };
  unreadable: { lines: number; first: { log: string; line: number; text: string } | null };
  /** Null where nothing was verified. */
  verification: { failedSources: { source: string; detail: string }[] } | null;
}

export interface LogReport extends LogSummary {
  version: 1;
  /** Every request is held against the file as it is now, whatever it said at the time. */
  judgedBy: 'current-file';
  /** False where that file has no group, and so allows everything. */
  hasRules: boolean;
  crawlers: CrawlerActivity[];
  unknownBots: UnknownBot[];
  days: DayActivity[];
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
