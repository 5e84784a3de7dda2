import type { Trap } from '../../model/log-report.ts';
import type { AccessEdit } from '../../policy/apply/edit-access.ts';

/**
 * What `editAccess` takes to close the traps that are open. Crawlers for ads follow no links, and must be able to fetch
 * any address that an advertisement leads to or stands on.
 */
export function trapEdits(traps: readonly Trap[]): AccessEdit[] {
  const rules = new Set(traps.flatMap(({ rules, isClosed }) => (isClosed ? [] : rules)));
  return [...rules].map((disallow) => ({ disallow, sparesAds: true }));
}
