import { createPatch } from '../edit/patch.ts';
import type { HistoryEntry, SiteChange, SiteStatus } from '../model/monitor.ts';
import type { SiteRecord } from './format.ts';
import { healthOf, problemsOf } from './problems.ts';
import type { Store } from './store.ts';

/** Only the latest `mostDiffs` changes get their diff. An old robots.txt that is damaged costs only its diffs. */
export async function statusOf(store: Store, record: SiteRecord, mostDiffs: number): Promise<SiteStatus> {
  const { site, client, report, alerted, changes } = record;
  const problems = problemsOf(report, alerted, await store.readAcceptances(site), new Date().toISOString());
  const history: HistoryEntry[] = changes.toReversed().map((change) => ({ ...change, diff: null }));
  const faults = new Set<string>();
  for (const entry of history.slice(0, mostDiffs)) {
    try {
      entry.diff = await diffOf(store, site, entry);
    } catch (error) {
      faults.add((error as Error).message);
    }
  }
  return { site, client, health: healthOf(problems), problems, report, history, faults: [...faults] };
}

async function diffOf(store: Store, site: string, { rules }: SiteChange): Promise<string | null> {
  if (!rules?.before) return null;
  const [before, after] = [await store.readRules(site, rules.before), await store.readRules(site, rules.after)];
  return before === null || after === null ? null : createPatch(before, after);
}
