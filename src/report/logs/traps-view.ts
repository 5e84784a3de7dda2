import { findCrawler } from '../../crawlers/registry.ts';
import { isForAi } from '../../crawlers/roles.ts';
import type { ShownFamily } from '../../messages/en/log-traps.ts';
import { shorten, visible } from '../../messages/quote.ts';
import type { LogReport, Trap, UrlFamily } from '../../model/log-report.ts';
import { genuine, ITEMS_SHOWN, type LogWording, shown, sum } from './wording.ts';

export interface TrapView {
  /** Stays the same when the logs are read again with other rules. */
  id: string;
  path: string;
  /** What the trap cost. */
  cost: string;
  /** What its rules would do, or that the file closes it already. */
  remedy: string;
  /** Whole `Disallow:` lines. None for a trap that is closed already. */
  rules: string[];
  example: string;
  /** Who would not obey. */
  warnings: string[];
}

export interface TrapsView {
  traps: TrapView[];
  /** How to put the rules in. Null where none is proposed. */
  howToClose: string | null;
  /** What the rules were not checked against, and what stops those who do not obey. */
  advice: string[];
}

/** Fewer requests of unnamed clients than this share of a trap's are no reason for a server rule. */
const FAIR_SHARE = 0.1;

export const trapId = ({ kind, path, keys }: Trap): string => JSON.stringify([kind, path, keys.toSorted()]);

const hasManyUnnamed = ({ requests, unnamedRequests }: Trap): boolean =>
  unnamedRequests > 0 && unnamedRequests >= (requests + unnamedRequests) * FAIR_SHARE;

/** A figure from a sample keeps two digits, so that it does not look exact. */
const estimated = (amount: number, exact: boolean): number => (exact ? amount : Number(amount.toPrecision(2)));

/** 0 for less than one per cent, and 100 only for all. */
function percentOf(part: number, whole: number): number {
  if (part >= whole) return 100;
  const percent = (part * 100) / whole;
  return percent < 1 ? 0 : Math.min(99, Math.round(percent));
}

function shownFamily({ kind, path, pages, keys, urls, exact }: UrlFamily): ShownFamily {
  const shownKeys = keys.map((key) => visible(shorten(key, 40)));
  return { kind, path: shown(path), pages, keys: shownKeys, urls: estimated(urls, exact), exact };
}

/** Null for logs with no trap. */
export function trapsOf(report: LogReport, wording: LogWording): TrapsView | null {
  if (report.traps.length === 0) return null;
  const words = wording.words.traps;
  const requests = sum(genuine(report.crawlers), (crawler) => crawler.requests);
  const listed = sum(report.sections, (section) => section.listed);
  const proposesRules = report.traps.some(({ isClosed }) => !isClosed);
  const saving = report.judgedBy === null ? 'saveEditWithRobots' : 'saveEdit';
  return {
    traps: report.traps
      .map((trap) => trapView(trap, requests, listed, wording))
      .map((view) => ({
        ...view,
        warnings: view.rules.length > 0 ? [...partialList(report, wording), ...view.warnings] : view.warnings,
      })),
    howToClose: proposesRules ? wording.hinted(words.addRules, saving) : null,
    advice: [
      ...(proposesRules && listed === 0 ? [wording.hinted(words.noList, 'noList')] : []),
      ...enforcement(report.traps, wording),
    ],
  };
}

/** Says which sitemaps the list lacks, if any. */
export function partialList({ unreadSitemapUrls: unread = [] }: LogReport, { words }: LogWording): string[] {
  return unread.slice(0, 1).map((first) => words.traps.partialList(unread.length, shown(first)));
}

function trapView(trap: Trap, allRequests: number, listed: number, wording: LogWording): TrapView {
  const { rules, isClosed, disobeying, exact } = trap;
  const words = wording.words.traps;
  const bytes = trap.bytes > 0 ? wording.bytes(trap.bytes) : null;
  const spared = listed > 0 ? words.sparesList(rules.length, listed) : words.sparesVisited(rules.length);
  return {
    id: trapId(trap),
    path: shown(trap.path),
    cost: words.cost(shownFamily(trap), percentOf(trap.requests, allRequests), bytes),
    remedy: isClosed ? words.closed : `${words.saving(rules.length)} ${spared}`,
    rules: isClosed ? [] : rules.map((rule) => `Disallow: ${visible(rule)}`),
    example: visible(shorten(trap.example, 200)),
    warnings: [
      ...(disobeying.length > 0 ? [words.disobeying(disobeying)] : []),
      ...(hasManyUnnamed(trap) ? [words.unnamed(estimated(trap.unnamedRequests, exact), exact)] : []),
    ],
  };
}

/** The guard and `export` refuse AI crawlers by their names, so others need a rule of the owner's own. */
function enforcement(traps: readonly Trap[], wording: LogWording): string[] {
  const words = wording.words.traps;
  const disobeying = [...new Set(traps.flatMap((trap) => trap.disobeying))];
  const others = disobeying.filter((token) => {
    const crawler = findCrawler(token);
    return crawler === undefined || !isForAi(crawler);
  });
  return [
    ...(others.length < disobeying.length ? [wording.hinted(words.enforceForAi, 'enforce')] : []),
    ...(others.length > 0 ? [words.enforceForOthers(others)] : []),
    ...(traps.some(hasManyUnnamed) ? [words.enforceForUnnamed] : []),
  ];
}

/** The families for which no rule is proposed, and why. */
export function suspectsOf({ suspects }: LogReport, wording: LogWording): string[] {
  const words = wording.words.traps.suspects;
  const lines = suspects.slice(0, ITEMS_SHOWN).map((family) => words.reasons[family.reason](shownFamily(family)));
  return suspects.length > ITEMS_SHOWN ? [...lines, words.more(suspects.length - ITEMS_SHOWN)] : lines;
}
