import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { lastRulesOf } from '../audit/baseline/changes.ts';
import { auditSites, type FinishedSite, type SiteOptions } from '../audit/many.ts';
import { monitorWords } from '../messages/en/monitor.ts';
import { RobotsproofError } from '../messages/error.ts';
import type { SiteReport } from '../model/audit-report.ts';
import type { Alert, SiteChange } from '../model/monitor.ts';
import { fetchRobots } from '../net/fetch-robots.ts';
import type { NetworkOptions } from '../net/options.ts';
import { CHANGES_ON_PAGE } from '../report/monitor/site-page.ts';
import type { Pages } from './pages.ts';
import { nextRecord } from './record.ts';
import { review } from './review.ts';
import { statusOf } from './status.ts';
import type { SiteRecord, Store } from './store.ts';
import type { Watch } from './watch-list.ts';

export interface RoundOptions extends NetworkOptions {
  /** How many sites to audit at once. */
  concurrency?: number | undefined;
  /** How many pages to sample on each site. */
  pages?: number | undefined;
  /** The pause before a change is looked at again, in milliseconds. */
  confirmAfter?: number | undefined;
  /** `look` is 1 for all sites, and then 2 or 3 for those that seem to have changed. */
  onProgress?: ((progress: { look: number; done: number; total: number }) => void) | undefined;
}

/** A site whose news waits for another look. */
interface Pending {
  watch: Watch;
  options: SiteOptions;
  /** As the last look found it. */
  news: string[];
}

const CONFIRM_AFTER = 5000;
const MOST_LOOKS = 3;
const SITES_TO_TEST_THE_NETWORK = 5;

/** Audits every site once, and again where something seems to have changed. Only confirmed news is recorded. */
export class Round {
  /** The alerts that have not been delivered, by site. */
  readonly outbox = new Map<string, { alert: Alert; kind: SiteChange['kind'] }[]>();
  /** What kept a site from being audited, saved or shown. */
  readonly faults = new Map<Watch, string>();
  /** The sites whose audit counted. */
  readonly recorded = new Set<string>();
  readonly newAlerts = new Set<string>();
  isNetworkDown = false;
  private readonly answering: SiteOptions[] = [];
  private newlyDown = 0;
  private readonly store: Store;
  private readonly pages: Pages;
  private readonly options: RoundOptions;

  constructor(store: Store, pages: Pages, options: RoundOptions) {
    this.store = store;
    this.pages = pages;
    this.options = options;
  }

  async run(watches: readonly Watch[]): Promise<void> {
    const { signal, confirmAfter = CONFIRM_AFTER } = this.options;
    let pending: Pending[] = [];
    for (const watch of watches)
      await this.guarded(
        watch,
        async () => void pending.push({ watch, options: await watch.auditOptions(), news: [] }),
      );
    for (let look = 1; look <= MOST_LOOKS && pending.length > 0; look++) {
      if (look > 1) await sleep(confirmAfter, undefined, { signal }).catch(() => {});
      if (signal?.aborted) break;
      this.isNetworkDown = look > 1 && (await this.looksLikeOurNetwork(pending));
      if (this.isNetworkDown) break;
      pending = await this.lookAt(pending, look);
    }
    for (const watch of watches.filter(({ site }) => !this.recorded.has(site))) await this.showStored(watch);
  }

  /** Gives the sites that need another look. */
  private async lookAt(sites: readonly Pending[], look: number): Promise<Pending[]> {
    const { onProgress, confirmAfter: _, ...auditOptions } = this.options;
    const unsettled: Pending[] = [];
    let done = 0;
    const onSite = async (finished: FinishedSite): Promise<void> => {
      const site = sites[finished.index] as Pending;
      await this.guarded(site.watch, async () => {
        const news =
          'report' in finished ? await this.consider(site, finished.report, look) : this.failed(finished.error, look);
        if (news !== null) unsettled.push({ ...site, news });
      });
      onProgress?.({ look, done: ++done, total: sites.length });
    };
    onProgress?.({ look, done, total: sites.length });
    await auditSites(
      sites.map(({ options }) => options),
      { ...auditOptions, onSite },
    );
    return unsettled;
  }

  /** Records the audit, or gives its news if that is still to be confirmed. */
  private async consider(site: Pending, audited: SiteReport, look: number): Promise<string[] | null> {
    const { store } = this;
    const { watch } = site;
    const earlier = await store.readSite(watch.site);
    const reviewed = review(audited, earlier, await store.readAcceptances(watch.site));
    if (audited.robots.state !== 'unreachable') this.answering.push(site.options);
    else if (look === 1 && earlier?.report.robots.state !== 'unreachable') this.newlyDown++;

    const { news } = reviewed;
    const confirmed = news.filter((one) => site.news.includes(one)).length;
    // A site that never looks the same twice must not hide a change that every look agrees on.
    if (confirmed < news.length && (look < MOST_LOOKS || confirmed === 0)) return news;
    await this.record(watch, earlier, nextRecord(watch, earlier, reviewed));
    return null;
  }

  /** A proxy that fails is part of our own network. */
  private failed(error: unknown, look: number): string[] {
    if (look > 1 || !(error instanceof RobotsproofError && error.code === 'proxy-failed')) throw error;
    this.newlyDown++;
    return [];
  }

  private async record(watch: Watch, earlier: SiteRecord | null, record: SiteRecord): Promise<void> {
    const change = record.changes.length > (earlier?.changes.length ?? 0) ? record.changes.at(-1) : undefined;
    this.recorded.add(watch.site);
    if (change?.alert) this.newAlerts.add(change.alert.id);
    // Before saving, so that a full disk holds back no alert.
    this.collectAlerts(record);
    try {
      if (change?.rules) await this.store.saveRules(watch.site, lastRulesOf(record.report) ?? '');
      const kept = earlier !== null && isSameButForTime(earlier, record) ? earlier : record;
      if (kept === record) await this.store.saveSite(record);
      await this.show(kept);
    } catch (error) {
      this.faults.set(watch, (error as Error).message);
    }
  }

  /** Also for a site that has left the list, whose last alert may still be waiting. */
  collectAlerts({ site, changes }: SiteRecord): void {
    const waiting = changes.flatMap(({ alert, kind, isDelivered }) =>
      alert === null || isDelivered ? [] : [{ alert, kind }],
    );
    if (waiting.length > 0) this.outbox.set(site, waiting);
  }

  private showStored(watch: Watch): Promise<void> {
    return this.guarded(watch, async () => {
      const record = await this.store.readSite(watch.site);
      if (record === null) return;
      this.collectAlerts(record);
      await this.show({ ...record, client: watch.client });
    });
  }

  private async show(record: SiteRecord): Promise<void> {
    await this.pages.add(
      await statusOf(this.store, record, await this.store.readAcceptances(record.site), CHANGES_ON_PAGE),
    );
  }

  /** Several sites have gone down, and now not even those that answered before do. */
  private async looksLikeOurNetwork(pending: readonly Pending[]): Promise<boolean> {
    if (this.newlyDown < (this.answering.length > 0 ? 1 : 2)) return false;
    const { onProgress: _, ...network } = this.options;
    const sites = [...new Set([...this.answering, ...pending.map(({ options }) => options)])].slice(
      0,
      SITES_TO_TEST_THE_NETWORK,
    );
    const urls = sites.map(({ site }) => (typeof site === 'object' && 'login' in site ? site.origin : site));
    const states = await Promise.all(
      urls.map((url) =>
        fetchRobots(url, network).then(
          ({ state }) => state,
          () => 'ok',
        ),
      ),
    );
    return sites.length > 1 && states.every((state) => state === 'unreachable');
  }

  /** What goes wrong for one site affects no other. */
  private async guarded(watch: Watch, job: () => Promise<void>): Promise<void> {
    await job().catch((error: Error) => this.faults.set(watch, monitorWords.notWatched(error.message)));
  }
}

/** Then the file is left alone, so that a run with no news changes next to nothing in git. */
function isSameButForTime(earlier: SiteRecord, record: SiteRecord): boolean {
  // Through JSON, which drops the keys that are undefined. Their order does not count.
  const timeless = (one: SiteRecord): unknown =>
    JSON.parse(JSON.stringify({ ...one, report: { ...one.report, auditedAt: '' } }));
  return isDeepStrictEqual(timeless(earlier), timeless(record));
}
