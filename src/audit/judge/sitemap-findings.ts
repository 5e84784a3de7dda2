import { groupBy } from '../../core/collections.ts';
import { auditFinding } from '../../messages/en/audit/index.ts';
import type { SitemapResult } from '../../model/audit-report.ts';
import type { Finding } from '../../model/finding.ts';
import { isKeptOut, isSuccess, outcomeOf, serverVerdict } from '../../model/outcome.ts';
import type { SitemapEvidence } from '../evidence.ts';
import { closedShare } from './site-reasons.ts';

const MOST_SHOWN = 5;

export function sitemapFindings(sitemaps: SitemapEvidence): Finding[] {
  const { results, flaws, notPublic } = sitemaps;
  const asked = results.filter((result) => serverVerdict(result) !== 'not-probed');
  const unread = asked.filter((result) => !isSuccess(result) || result.fault !== null);
  const skipped = sitemaps.skipped + results.length - asked.length;
  return [
    ...unread.slice(0, MOST_SHOWN).map(unreachable),
    ...flaws.slice(0, MOST_SHOWN).map((args) => auditFinding('sitemap-malformed', 'warning', null, args)),
    ...(notPublic === null ? [] : [auditFinding('sitemap-urls-not-public', 'warning', null, notPublic)]),
    ...disallowedFindings(sitemaps),
    ...(skipped > 0 ? [auditFinding('sitemaps-partly-read', 'info', null, { read: asked.length, skipped })] : []),
  ];
}

function disallowedFindings({ sections, closedExamples }: SitemapEvidence): Finding[] {
  const tallies = [...closedExamples].map(([token, examples]) => ({
    token,
    examples,
    ...closedShare(sections, token),
  }));
  const closed = tallies.filter(({ count }) => count > 0);
  return [...groupBy(closed, ({ count, examples }) => [count, ...examples].join(' ')).values()].map((alike) => {
    const [{ count, total, examples }] = alike;
    return auditFinding('sitemap-url-disallowed', 'warning', null, {
      agents: alike.map(({ token }) => token),
      count,
      total,
      examples,
    });
  });
}

function unreachable({ url, fault, ...answer }: SitemapResult): Finding {
  // A firewall or a rate limit that stops the audit may well serve search engines.
  const severity = isKeptOut(answer) || answer.status === 503 ? 'info' : 'warning';
  return auditFinding('sitemap-unreachable', severity, null, { url, outcome: outcomeOf(answer), fault });
}
