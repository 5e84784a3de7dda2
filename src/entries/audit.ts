export { audit } from '../audit/audit.ts';
export { sinceBaseline } from '../audit/baseline.ts';
export { type BaselineSite, parseBaseline } from '../audit/baseline-file.ts';
export { withLogEvidence } from '../audit/log-evidence.ts';
export { auditEach, SITES_AT_ONCE, type Target, toTargets } from '../audit/many.ts';
export { type AuditOptions, LIMITS, planAudit } from '../audit/plan.ts';
