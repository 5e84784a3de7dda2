import type { Catalog } from '../catalog.ts';
import { auditErrors } from './audit/errors.ts';
import { auditFindings } from './audit/index.ts';
import { auditReasons } from './audit/reasons.ts';
import { auditWords } from './audit/words.ts';
import { changeWords } from './changes.ts';
import { crawlerWords } from './crawlers.ts';
import { editErrors } from './edit-errors.ts';
import { meaningFindings } from './lint-meaning.ts';
import { syntaxFindings } from './lint-syntax.ts';
import { listErrors } from './list-errors.ts';
import { logErrors } from './log-errors.ts';
import { logWords } from './logs.ts';
import { platformWords } from './platforms.ts';
import { policyFindings } from './policy.ts';
import { policyErrors } from './policy-errors.ts';
import { importErrors } from './policy-import.ts';
import { serverRulesWords } from './server-rules.ts';

export const en: Catalog = {
  findings: { ...policyFindings, ...syntaxFindings, ...meaningFindings, ...auditFindings },
  errors: { ...policyErrors, ...editErrors, ...listErrors, ...auditErrors, ...importErrors, ...logErrors },
  changes: changeWords,
  audit: auditWords,
  reasons: auditReasons,
  crawlers: crawlerWords,
  platforms: platformWords,
  logs: logWords,
  serverRules: serverRulesWords,
};
