import pLimit from 'p-limit';
import { groupBy } from '../core/collections.ts';
import type { SiteAddress } from '../lists/site-address.ts';
import type { SiteReport } from '../model/audit-report.ts';
import { auditAddress } from './audit.ts';
import { type AuditOptions, LIMITS } from './plan.ts';

export const SITES_AT_ONCE = 16;

/** One origin, with every page that a list names on it. */
export interface Target {
  address: SiteAddress;
  paths: string[];
  /** Pages past the limit. */
  leftOut: number;
}

export type Finished = { index: number; target: Target } & ({ report: SiteReport } | { error: unknown });

/** `paths` are wanted on every site. */
export function toTargets(addresses: readonly SiteAddress[], paths: readonly string[]): Target[] {
  return [...groupBy(addresses, ({ origin }) => origin).values()].map((same) => {
    const address = same.find(({ login }) => login !== null) ?? same[0];
    const pathOf = ({ url, origin }: SiteAddress): string => url.slice(origin.length).replace(/^\/robots\.txt$/, '/');
    // The address's own page is requested in any case, so it comes first and takes no second place.
    const listed = [...new Set([address, ...same].map(pathOf))];
    const wanted = listed.length > 1 ? listed : [];
    const room = Math.max(0, LIMITS.pages - paths.length);
    return { address, paths: [...wanted.slice(0, room), ...paths], leftOut: Math.max(0, wanted.length - room) };
  });
}

/** Hands over each site as it finishes. One that fails never stops the rest, and an abort ends the run quietly. */
export async function auditEach(
  targets: readonly Target[],
  options: AuditOptions & { concurrency: number },
  onFinished: (finished: Finished) => Promise<void>,
): Promise<void> {
  await pLimit(options.concurrency).map(targets, async (target, index) => {
    if (options.signal?.aborted) return;
    const outcome = await auditAddress(target.address, { ...options, paths: target.paths }).then(
      (report) => ({ report }),
      (error: unknown) => ({ error }),
    );
    if ('report' in outcome || !options.signal?.aborted) await onFinished({ index, target, ...outcome });
  });
}
