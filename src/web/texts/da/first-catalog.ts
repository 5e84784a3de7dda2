import { crawlerWords } from '../../../messages/da/crawlers.ts';
import { errors } from '../../../messages/da/errors.ts';
import { meaningFindings } from '../../../messages/da/lint-meaning.ts';
import { syntaxFindings } from '../../../messages/da/lint-syntax.ts';
import { policyFindings } from '../../../messages/da/policy.ts';
import type { FirstCatalog } from '../languages.ts';

export const da: FirstCatalog = {
  findings: { ...policyFindings, ...syntaxFindings, ...meaningFindings },
  errors,
  crawlers: crawlerWords,
};
