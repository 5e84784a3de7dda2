import { createHash } from 'node:crypto';
import type { StoredFinding } from '../../model/audit-report.ts';
import type { AboutPage } from '../../model/audit-verdicts.ts';
import { perPage } from '../other-pages.ts';

/** The arguments that tell one problem from another. Counts, lines and examples drift from run to run. */
const TELLING = [
  'origin',
  'agents',
  'opened',
  'closed',
  'kind',
  'signal',
  'preset',
  'expected',
  'change',
  'other',
  'before',
  'after',
  'resolvedCode',
];

/** Equal for the same problem in two audits of a site, whatever its severity, line and counts. */
export function findingId({ code, args = {} }: StoredFinding): string {
  const { url, ...rest } = args as Record<string, unknown>;
  const place = typeof url === 'string' ? url.replace(/\?.*/, '') : null;
  const gist = JSON.stringify([place, TELLING.map((key) => inKeyOrder(rest[key]))]);
  return `${code}:${createHash('sha256').update(gist).digest('hex').slice(0, 12)}`;
}

/** A finding for one page and one crawler, since which of them an audit asks about can vary. */
export function partsOf(found: StoredFinding): StoredFinding[] {
  return perPage(found).flatMap(({ code, severity, args = {} }) => {
    const { agents = [] }: Partial<AboutPage> = args;
    const each = agents.length === 0 ? [args] : agents.map((agent) => ({ ...args, agents: [agent] }));
    return each.map((one) => ({ code, severity, args: one }));
  });
}

/** A stored report may have passed through a tool that sorts its keys. */
function inKeyOrder(value: unknown): unknown {
  return typeof value === 'object' && value !== null ? Object.entries(value).sort() : value;
}
