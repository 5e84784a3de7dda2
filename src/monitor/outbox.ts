import type { Alert } from '../model/monitor.ts';
import type { SiteRecord } from './format.ts';
import type { Store } from './store.ts';

/** The sites' alerts that have not been delivered. */
export class Outbox {
  /** The ids of the alerts that this run has raised. */
  readonly raised = new Set<string>();
  /** No alert is about a change, since all come from first audits. */
  isSummary = true;
  private readonly bySite = new Map<string, Alert[]>();
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  get sites(): string[] {
    return [...this.bySite.keys()];
  }

  get alerts(): Alert[] {
    return [...this.bySite.values()].flat();
  }

  collect({ site, changes }: SiteRecord): void {
    const waiting = changes.filter(({ alert, isDelivered }) => alert !== null && !isDelivered);
    if (waiting.length === 0) return;
    const alerts = waiting.flatMap(({ alert }) => alert ?? []);
    this.bySite.set(site, alerts);
    this.isSummary &&= waiting.every(({ kind }) => kind === 'first-audit');
  }

  async collectStored(site: string): Promise<void> {
    const record = await this.store.readSite(site);
    if (record !== null) this.collect(record);
  }

  async markDelivered(site: string): Promise<void> {
    const record = await this.store.readSite(site);
    if (record !== null) {
      const changes = record.changes.map((change) => ({ ...change, isDelivered: true }));
      await this.store.saveSite({ ...record, changes });
    }
    this.bySite.delete(site);
  }
}
