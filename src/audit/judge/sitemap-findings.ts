import { groupBy } from '../../core/collections.ts';
import { auditFinding } from '../../messages/en/audit/index.ts';
import type { SitemapResult } from '../../model/audit-report.ts';
import type { Finding } from '../../model/finding.ts';
import { isKeptOut, isSuccess, outcomeOf } from '../../model/outcome.ts';
import type { SitemapEvidence } from '../evidence.ts';

const MOST_UNREACHABLE_SHOWN = 5;

export function sitemapFindings({ results, skipped, closed, judgedUrls }: SitemapEvidence): Finding[] {
  const unread = results.filter((result) => !isSuccess(result) || result.fault !== null);
  const tallies = closed.filter(({ count }) => count > 0);
  const disallowed = [...groupBy(tallies, ({ count, examples }) => [count, ...examples].join(' ')).values()].map(
    (alike) => {
      const [{ count, examples }] = alike;
      const args = { agents: alike.map(({ token }) => token), count, total: judgedUrls, examples };
      return auditFinding('sitemap-url-disallowed', 'warning', null, args);
    },
  );
  const partly =
    skipped > 0 ? [auditFinding('sitemaps-partly-read', 'info', null, { read: results.length, skipped })] : [];
  return [...unread.slice(0, MOST_UNREACHABLE_SHOWN).map(unreachable), ...disallowed, ...partly];
}

function unreachable({ url, fault, ...answer }: SitemapResult): Finding {
  // A firewall or a rate limit that stops the audit may well serve search engines.
  const severity = isKeptOut(answer) || answer.status === 503 ? 'info' : 'warning';
  return auditFinding('sitemap-unreachable', severity, null, { url, outcome: outcomeOf(answer), fault });
}
