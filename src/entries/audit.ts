export { audit } from '../audit/audit.ts';
export { type BaselineSite, parseBaseline } from '../audit/baseline/baseline-file.ts';
export { findingId } from '../audit/baseline/identity.ts';
export { sinceBaseline } from '../audit/baseline/since-baseline.ts';
export { withLogEvidence } from '../audit/log-evidence.ts';
export {
  type AuditSitesOptions,
  auditEach,
  auditSites,
  type FinishedSite,
  groupSites,
  SITES_AT_ONCE,
  type SiteGroup,
  type SiteOptions,
  type Target,
  toTargets,
} from '../audit/many.ts';
export { type AuditOptions, DEFAULT_PAGES, LIMITS, planAudit } from '../audit/plan.ts';
