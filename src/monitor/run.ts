import { rename } from 'node:fs/promises';
import type { SiteAddress } from '../lists/site-address.ts';
import { minuteText, monitorWords } from '../messages/en/monitor.ts';
import { RobotsproofError } from '../messages/error.ts';
import type { Alert, Health, TrendPoint } from '../model/monitor.ts';
import { chatText } from '../report/monitor/text.ts';
import { withLock } from './lock.ts';
import { Pages } from './pages.ts';
import { Round, type RoundOptions } from './round.ts';
import { hashOf, NO_RUN, type Notice, type RunRecord, Store } from './store.ts';
import { type Watch, type WatchedSite, watchList } from './watch-list.ts';
import { post, webhookAddress } from './webhook.ts';

export interface MonitorOptions extends RoundOptions {
  /** The folder of the monitor's state and pages. */
  data: string;
  /** Where the alerts are posted. It is never stored or shown. */
  webhook?: string | undefined;
}

export interface MonitorRun {
  /** How many sites have each health. */
  sites: Record<Health, number>;
  /** The sites with a standing error, or an alerted problem that lasts, that has not been accepted. */
  failing: string[];
  /** Those of this run, and earlier ones that had not been delivered. */
  alerts: Alert[];
  /** What the monitor itself could not do. */
  faults: string[];
  /** The path of the overview, unless it could not be written. */
  overview: string | null;
}

/** Audits the sites, records what has changed, sends the alerts and writes the pages. An abort keeps what is done. */
export async function runMonitor(
  sites: readonly (string | WatchedSite)[],
  options: MonitorOptions,
): Promise<MonitorRun> {
  const { data, webhook, ...roundOptions } = options;
  const watches = watchList(sites);
  const address = webhook === undefined ? null : webhookAddress(webhook);
  return withLock(data, true, (lost) => {
    const signal = AbortSignal.any([lost, ...(options.signal ? [options.signal] : [])]);
    return new Run(new Store(data), address, { ...roundOptions, signal }).watch(watches, lost);
  });
}

class Run {
  private readonly store: Store;
  private readonly pages: Pages;
  private readonly round: Round;
  private readonly webhook: SiteAddress | null;
  private readonly options: RoundOptions;
  private readonly faults: string[] = [];
  private readonly startedAt = new Date().toISOString();

  constructor(store: Store, webhook: SiteAddress | null, options: RoundOptions) {
    this.store = store;
    this.webhook = webhook;
    this.options = options;
    this.pages = new Pages(store.folder);
    this.round = new Round(store, this.pages, options);
  }

  async watch(watches: readonly Watch[], lost: AbortSignal): Promise<MonitorRun> {
    const { store, round, pages } = this;
    const earlier = await this.earlierRun();
    const listed = watches.map(({ site }) => site);
    const usesWebhook = earlier.usesWebhook || this.webhook !== null;
    // A site stays named here until its alerts are out, even if this run is killed and the next has another list.
    const known = [...new Set([...listed, ...earlier.sites])];
    await this.attempt(() => store.prepare().then(() => store.saveRun({ ...earlier, usesWebhook, sites: known })));
    await round.run(watches);
    lost.throwIfAborted();
    for (const site of known.slice(listed.length)) await this.attempt(async () => this.collectFrom(site));

    const causes = this.currentNotices();
    const notices = this.mergedNotices(earlier.notices, causes);
    const sites = this.healthCounts();
    const isWhole = !round.isNetworkDown && !this.options.signal?.aborted;
    const checked = isWhole
      ? { checkedAt: this.startedAt, trend: extended(earlier.trend, { at: this.startedAt, ...sites }) }
      : {};
    const run: RunRecord = { ...earlier, ...checked, usesWebhook, sites: known, notices };
    await this.attempt(() => store.saveRun(run));

    const alerts = await this.deliver(run, listed.length);
    const lasting = run.notices.filter(({ subject }) => causes.some((cause) => cause.subject === subject));
    const kept = run.notices.filter((notice) => lasting.includes(notice) || !notice.isDelivered);
    await this.attempt(() =>
      store.saveRun({ ...run, notices: kept, sites: [...new Set([...listed, ...round.outbox.keys()])] }),
    );
    const overview = await this.attempt(() => pages.finish({ ...run, notices: lasting }));
    const failing = [...pages.rows.values()].filter(({ isFailing }) => isFailing).map(({ site }) => site);
    const faults = causes.map(({ alert: { site, message } }) => (site === null ? message : `${site}: ${message}`));
    return { sites, failing: failing.sort(), alerts, faults: [...new Set([...faults, ...this.faults])], overview };
  }

  /** A damaged record of runs holds no site's history, so it is put aside and the run goes on. */
  private async earlierRun(): Promise<RunRecord> {
    const { runPath } = this.store;
    try {
      return (await this.store.readRun()) ?? NO_RUN;
    } catch (error) {
      if (!(error instanceof RobotsproofError && error.code === 'monitor-data-damaged')) throw error;
      const aside = `${runPath}.damaged-${Date.now()}`;
      await rename(runPath, aside);
      this.faults.push(monitorWords.putAside(runPath, aside));
      return NO_RUN;
    }
  }

  private async collectFrom(site: string): Promise<void> {
    const record = await this.store.readSite(site);
    if (record !== null) this.round.collectAlerts(record);
  }

  private currentNotices(): Notice[] {
    const notice = (subject: string, alert: Omit<Alert, 'id' | 'severity'>): Notice => ({
      subject,
      alert: { id: hashOf(subject + this.startedAt), ...alert, severity: 'error' },
      isDelivered: false,
    });
    const notices = [...this.round.faults].map(([{ site, client }, message]) =>
      notice(site, { site, client, code: 'monitor-failed', message }),
    );
    if (!this.round.isNetworkDown) return notices;
    const message = monitorWords.networkDown(minuteText(this.startedAt));
    return [notice('network', { site: null, client: null, code: 'monitor-network-down', message }), ...notices];
  }

  /** A cause that lasts keeps its first notice, which is then not sent again. */
  private mergedNotices(earlier: readonly Notice[], current: readonly Notice[]): Notice[] {
    const fresh = current.filter(({ subject }) => !earlier.some((old) => old.subject === subject));
    for (const { alert } of fresh) this.round.newAlerts.add(alert.id);
    return [...earlier, ...fresh];
  }

  private healthCounts(): Record<Health, number> {
    const counts = { error: 0, warning: 0, fine: 0 };
    for (const { health } of this.pages.rows.values()) counts[health]++;
    return counts;
  }

  /** An alert is marked only after it is out, so a kill in between sends it again, with the same id. */
  private async deliver(run: RunRecord, siteCount: number): Promise<Alert[]> {
    const { outbox, newAlerts } = this.round;
    const changes = [...outbox.values()].flat();
    const waiting = run.notices.filter(({ isDelivered }) => !isDelivered);
    const alerts = [...waiting, ...changes].map(({ alert }) => alert);
    if (alerts.length === 0) return [];
    if (this.webhook === null && run.usesWebhook) return alerts.filter(({ id }) => newAlerts.has(id));
    if (this.webhook !== null) {
      const isFirst =
        waiting.length === 0 && run.trend.length < 2 && changes.every(({ kind }) => kind === 'first-audit');
      const headline = isFirst
        ? monitorWords.firstHeadline(siteCount, alerts.length)
        : monitorWords.headline(alerts.length);
      const cause = await post(this.webhook, chatText(headline, alerts), alerts, this.options);
      if (cause !== null) {
        this.faults.push(monitorWords.notDelivered(cause));
        return alerts;
      }
    }
    for (const notice of waiting) notice.isDelivered = true;
    for (const site of outbox.keys()) await this.attempt(() => this.markDelivered(site));
    return alerts;
  }

  private async markDelivered(site: string): Promise<void> {
    const record = await this.store.readSite(site);
    if (record !== null)
      await this.store.saveSite({
        ...record,
        changes: record.changes.map((change) => ({ ...change, isDelivered: true })),
      });
    this.round.outbox.delete(site);
  }

  /** A step that fails, as on a full disk, is reported and holds back no other. */
  private attempt<Result>(step: () => Promise<Result>): Promise<Result | null> {
    return step().catch((error: Error) => {
      this.faults.push(error.message);
      return null;
    });
  }
}

/** A point is added only where the counts differ, so the trend grows with changes and not with runs. */
function extended(trend: readonly TrendPoint[], point: TrendPoint): TrendPoint[] {
  const last = trend.at(-1);
  const isSame = last?.error === point.error && last.warning === point.warning && last.fine === point.fine;
  return isSame ? [...trend] : [...trend, point];
}
