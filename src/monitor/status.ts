import { createPatch } from '../edit/patch.ts';
import type { Acceptance, HistoryEntry, SiteChange, SiteStatus } from '../model/monitor.ts';
import { healthOf, problemsOf } from './problems.ts';
import type { SiteRecord, Store } from './store.ts';

/** Only the latest `mostDiffs` changes get their diff. */
export async function statusOf(
  store: Store,
  record: SiteRecord,
  acceptances: readonly Acceptance[],
  mostDiffs: number,
): Promise<SiteStatus> {
  const { site, client, report, alerted, changes } = record;
  const problems = problemsOf(report, alerted, acceptances, new Date().toISOString());
  const history: HistoryEntry[] = [];
  for (const change of changes.toReversed())
    history.push({ ...change, diff: history.length < mostDiffs ? await diffOf(store, site, change) : null });
  return { site, client, health: healthOf(problems), problems, report, history };
}

async function diffOf(store: Store, site: string, { rules }: SiteChange): Promise<string | null> {
  if (!rules?.before) return null;
  return createPatch(await store.readRules(site, rules.before), await store.readRules(site, rules.after));
}
