export { audit } from '../audit/audit.ts';
export { type BaselineSite, parseBaseline } from '../audit/baseline/baseline-file.ts';
export { findingId } from '../audit/baseline/identity.ts';
export { readBaseline } from '../audit/baseline/read-baseline.ts';
export { sinceBaseline } from '../audit/baseline/since-baseline.ts';
export { withLogEvidence } from '../audit/log-evidence.ts';
export {
  type AuditSitesOptions,
  auditSites,
  type FinishedSite,
  groupSites,
  type SiteGroup,
  type SiteOptions,
} from '../audit/many.ts';
export { type AuditOptions, DEFAULT_PAGES, LIMITS } from '../audit/plan.ts';
