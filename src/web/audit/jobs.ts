import type { SiteReport } from '../../report.ts';
import { auditHtml, auditJson } from '../../report.ts';

/** The same file as the command line writes. */
function reportFile(report: SiteReport, kind: 'html' | 'json'): string {
  const format = kind === 'html' ? auditHtml() : auditJson();
  return [format.site(report), ...format.end()].join('');
}

export const auditJobs = { reportFile };
