export { describeReason } from '../messages/reason.ts';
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

export {
  type Cause,
  type OperatorUses,
  type PageUses,
  type Reason,
  type Section,
  USES,
  type Use,
  type UseName,
  type UseResult,
  type UseVerdict,
} from '../model/audit-uses.ts';
export type { Agreement, ServerVerdict } from '../model/audit-verdicts.ts';
