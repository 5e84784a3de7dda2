import { identify } from '../core/agent.ts';
import { groupBy } from '../core/collections.ts';
import { ROBOTS_PATH } from '../core/robots.ts';
import type { RobotsInput } from '../core/source.ts';
import { findCrawler, mainCrawlers } from '../crawlers/registry.ts';
import { type SiteAddress, siteAddress, withoutLogin } from '../lists/site-address.ts';
import { auditError } from '../messages/en/audit/errors.ts';
import type { AuditProgress } from '../model/audit-report.ts';
import type { Crawler } from '../model/crawler.ts';
import { webUrl } from '../model/http.ts';
import type { NetworkOptions } from '../net/options.ts';
import { type PresetName, toPresets } from '../policy/presets.ts';

export const LIMITS = { pages: 20, agents: 100, origins: 20 } as const;

export interface AuditOptions extends NetworkOptions {
  /** Pages to request, beside any in the site's address. The default is the home page. */
  paths?: readonly string[] | undefined;
  /** Crawler names or User-Agent headers, in place of the main crawlers. */
  agents?: readonly string[] | undefined;
  /** Stances for the patch to apply. */
  presets?: readonly string[] | undefined;
  /** Other hosts of the site, whose files are held against this one. */
  origins?: readonly string[] | undefined;
  /** The file that should be live. */
  against?: RobotsInput | undefined;
  /** Sent to the site's own origin only, and never reported. */
  headers?: Record<string, string> | undefined;
  onProgress?: ((progress: AuditProgress) => void) | undefined;
}

export interface AuditedCrawler {
  token: string;
  crawler: Crawler | null;
  /** The header to send. Null for a name that only controls use, and for one that is judged without a request. */
  userAgent: string | null;
}

/** What to audit. Making it checks every option, before any request. */
export interface Plan {
  origin: string;
  pages: URL[];
  /** Those in the report's table. */
  chosen: AuditedCrawler[];
  /** These and the other main crawlers, whom the three plain answers are about. */
  judged: AuditedCrawler[];
  presets: PresetName[];
  against: RobotsInput | null;
  namedOrigins: string[];
  /** A robots.txt in the folder that the address names, and whether the address is that of the file itself. */
  subfolder: { url: URL; isTyped: boolean } | null;
}

export function planAudit(address: SiteAddress, options: AuditOptions): Plan {
  const typed = new URL(address.url);
  const isRobotsUrl = typed.pathname.toLowerCase().endsWith(ROBOTS_PATH);
  const start = isRobotsUrl ? new URL('.', typed) : typed;
  const paths = (options.paths ?? []).map((path) => pageUrl(path, address.origin));
  const pages = paths.length > 0 && start.href === `${address.origin}/` ? paths : [start, ...paths];
  const chosen = distinct((options.agents?.length ? options.agents : MAIN_NAMES).map(toAgent), ({ token }) => token);
  const unprobed = mainCrawlers.map((crawler) => ({ token: crawler.token, crawler, userAgent: null }));
  const namedOrigins = (options.origins ?? []).map((named) => siteAddress(named).origin);
  const folder = start.pathname.replace(/\/(?:[^/]*\.[^/]*)?$/, '');
  return {
    origin: address.origin,
    pages: limited('pages', distinct(pages, String)),
    chosen: limited('agents', chosen),
    judged: distinct([...chosen, ...unprobed], ({ token }) => token),
    presets: toPresets(options.presets ?? []),
    against: options.against ?? null,
    namedOrigins: limited('origins', distinct(namedOrigins, String)),
    subfolder: folder === '' ? null : { url: new URL(address.origin + folder + ROBOTS_PATH), isTyped: isRobotsUrl },
  };
}

const MAIN_NAMES = mainCrawlers.map(({ token }) => token);

function pageUrl(typed: string, origin: string): URL {
  const text = typed.trim();
  const url = webUrl(text.startsWith('/') ? origin + text : text);
  if (url?.origin !== origin) throw auditError('bad-page', { text: withoutLogin(typed) });
  return url;
}

function toAgent(typed: string): AuditedCrawler {
  const text = typed.trim();
  if (!/^[ -~]{1,1000}$/.test(text)) throw auditError('bad-agent', { text: typed });
  const token = identify(text).name;
  const crawler = findCrawler(token) ?? null;
  if (crawler?.sendsRequests === false) return { token, crawler, userAgent: null };
  const isHeader = /[/(]/.test(text);
  return {
    token,
    crawler,
    userAgent: isHeader ? text : (crawler?.userAgent ?? `Mozilla/5.0 (compatible; ${token}/1.0)`),
  };
}

function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}

function limited<Item>(what: keyof typeof LIMITS, items: Item[]): Item[] {
  if (items.length > LIMITS[what]) throw auditError('audit-too-wide', { what, limit: LIMITS[what] });
  return items;
}
