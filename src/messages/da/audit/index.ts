import type { AuditArgs } from '../../en/audit/index.ts';
import type { Wordings } from '../../wording.ts';
import { auditAroundFindings } from './around.ts';
import { auditChangeFindings } from './changes.ts';
import { auditFileFindings } from './file.ts';
import { auditLogFindings } from './logs.ts';
import { auditServerFindings } from './server.ts';
export const auditFindings: Wordings<AuditArgs> = {
  ...auditFileFindings,
  ...auditServerFindings,
  ...auditLogFindings,
  ...auditAroundFindings,
  ...auditChangeFindings,
};
