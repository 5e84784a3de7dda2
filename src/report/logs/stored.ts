import type { CrawlerActivity, LogReport } from '../../model/log-report.ts';

/** Version 1 only gains fields, so a report that an earlier release stored lacks some. This fills them in. */
export function withAllFields(report: LogReport): LogReport {
  const { crawlers, referrals = [], operators = [], traps = [], suspects = [], sections = [] } = report;
  return { ...report, crawlers: crawlers.map(withFailures), referrals, operators, traps, suspects, sections };
}

function withFailures(crawler: CrawlerActivity): CrawlerActivity {
  return { ...crawler, failed: crawler.failed ?? { requests: 0, statuses: {} } };
}
