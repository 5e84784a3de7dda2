import type { Catalog } from '../catalog.ts';
import { auditAroundFindings } from './audit-around.ts';
import { auditChangeFindings } from './audit-changes.ts';
import { auditFileFindings } from './audit-file.ts';
import { auditLogFindings } from './audit-logs.ts';
import { auditServerFindings } from './audit-server.ts';
import { auditWords } from './audit-words.ts';
import { changeWords } from './changes.ts';
import { crawlerWords } from './crawlers.ts';
import { errors } from './errors.ts';
import { meaningFindings } from './lint-meaning.ts';
import { syntaxFindings } from './lint-syntax.ts';
import { policyFindings } from './policy.ts';
import { serverRulesWords } from './server-rules.ts';

export const nb: Catalog = {
  findings: {
    ...policyFindings,
    ...syntaxFindings,
    ...meaningFindings,
    ...auditFileFindings,
    ...auditServerFindings,
    ...auditLogFindings,
    ...auditAroundFindings,
    ...auditChangeFindings,
  },
  errors,
  changes: changeWords,
  audit: auditWords,
  crawlers: crawlerWords,
  serverRules: serverRulesWords,
};
