import { mainCrawlers } from '../../crawlers/registry.ts';
import { isForAi } from '../../crawlers/roles.ts';
import { auditFinding } from '../../messages/en/audit/index.ts';
import type { OriginResult } from '../../model/audit-report.ts';
import type { Finding } from '../../model/finding.ts';
import { outcomeOf } from '../../model/outcome.ts';
import { type Copy, isKnown, type OtherOrigin } from '../evidence.ts';

const AI_NAMES = mainCrawlers.filter(isForAi).map(({ token }) => token);

export function originResult(own: Copy, { origin, foundBy, copy }: OtherOrigin): OriginResult {
  const { opened, closed } = stanceBeside(own, copy);
  const stance = !isKnown(own) || !isKnown(copy) ? 'unknown' : opened.length + closed.length > 0 ? 'different' : 'same';
  return { origin, foundBy, state: copy.state, ...outcomeOf(copy), stance };
}

export function originFindings(own: Copy, { origin, foundBy, copy }: OtherOrigin): Finding[] {
  if (!isKnown(copy)) {
    const isNamed = foundBy === 'user';
    const found = auditFinding('origin-unreachable', isNamed ? 'warning' : 'info', null, {
      origin,
      outcome: outcomeOf(copy),
    });
    return isNamed || (copy.state === 'unreachable' && isKnown(own)) ? [found] : [];
  }
  if (copy.url === own.url) return [];
  const { opened, closed } = stanceBeside(own, copy);
  const severity = opened.length > 0 ? 'warning' : 'info';
  if (copy.state !== 'ok') return [auditFinding('origin-without-robots', severity, null, { origin, opened })];
  const differs = opened.length + closed.length > 0;
  return differs ? [auditFinding('origin-stance-differs', severity, null, { origin, opened, closed })] : [];
}

function stanceBeside(own: Copy, other: Copy): { opened: string[]; closed: string[] } {
  const isClosed = ({ rulebook }: Copy, token: string): boolean => rulebook?.siteAccess(token) === 'closed';
  const mayDiffer = isKnown(own) && own.rulebook !== other.rulebook;
  const differing = mayDiffer ? AI_NAMES.filter((token) => isClosed(own, token) !== isClosed(other, token)) : [];
  return {
    opened: differing.filter((token) => isClosed(own, token)),
    closed: differing.filter((token) => isClosed(other, token)),
  };
}
