import { changeRows } from '../../compare/change-rows.ts';
import { compare } from '../../compare/compare.ts';
import type { RobotsInput } from '../../core/source.ts';
import { splitManaged } from '../../edit/managed-block.ts';
import { auditFinding } from '../../messages/en/audit/index.ts';
import type { ChangeSummary } from '../../model/change.ts';
import type { Finding } from '../../model/finding.ts';
import { checkExpectations } from '../../policy/generate.ts';
import type { Policy } from '../../policy/schema.ts';
import { type Copy, isKnown } from '../evidence.ts';
import { textOf } from '../rulebook.ts';

export function summaryOf({ agents, path, after, wholeSite }: ChangeSummary): ChangeSummary {
  return { agents, path, after, wholeSite };
}

/** Holds the origin's own part of the live file against the file that should be there. */
export function againstFindings(published: Copy, file: RobotsInput): Finding[] {
  if (!isKnown(published)) return [auditFinding('not-compared', 'warning', null, { with: 'file', cause: 'not-seen' })];
  const served = textOf(published.rulebook.content);
  const wanted = typeof file === 'string' ? file : textOf(file);
  const { managed, own } = splitManaged(served);
  // A block that is in the file as well was pasted there, and is no CDN's.
  const { verdict, changes, other } = compare(wanted, wanted.startsWith(managed) ? served : own);
  if (verdict === 'same') return [];
  if (verdict === 'unknown')
    return [auditFinding('not-compared', 'warning', null, { with: 'file', cause: 'too-intricate' })];
  const rows = changeRows(changes);
  const args = {
    count: rows.length + other.length,
    change: rows[0] ? summaryOf(rows[0]) : null,
    other: other[0] ?? null,
  };
  return [auditFinding('served-differs-from-file', 'error', null, args)];
}

/** Holds the live file, with any CDN's block in front, to what a policy expects. */
export function expectationFindings(published: Copy, policy: Policy | null): Finding[] {
  return policy !== null && isKnown(published) ? checkExpectations(policy, published.rulebook.content) : [];
}
