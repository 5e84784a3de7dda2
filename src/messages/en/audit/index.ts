import type { FindingMaker } from '../../finding.ts';
import { findingMaker } from '../../finding.ts';
import type { Wordings } from '../../wording.ts';
import type { AuditAroundArgs } from './around.ts';
import { auditAroundFindings } from './around.ts';
import type { AuditChangeArgs } from './changes.ts';
import { auditChangeFindings } from './changes.ts';
import type { AuditFileArgs } from './file.ts';
import { auditFileFindings } from './file.ts';
import type { AuditLogArgs } from './logs.ts';
import { auditLogFindings } from './logs.ts';
import type { AuditServerArgs } from './server.ts';
import { auditServerFindings } from './server.ts';
export type AuditArgs = AuditFileArgs & AuditServerArgs & AuditAroundArgs & AuditChangeArgs & AuditLogArgs;

export const auditFindings: Wordings<AuditArgs> = {
  ...auditFileFindings,
  ...auditServerFindings,
  ...auditLogFindings,
  ...auditAroundFindings,
  ...auditChangeFindings,
};

export const auditFinding: FindingMaker<AuditArgs> = findingMaker(auditFindings);
