export {
  AUDIT_FORMAT_VERSION,
  type AuditProgress,
  type CrawlerResult,
  type EditResult,
  type PageResult,
  QUESTIONS,
  type SiteReport,
  type Visit,
} from '../model/audit-report.ts';
export type { Agreement, ServerVerdict } from '../model/audit-verdicts.ts';
