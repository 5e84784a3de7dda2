import { crawlerWords } from '../../../messages/en/crawlers.ts';
import { errors } from '../../../messages/en/errors.ts';
import { meaningFindings } from '../../../messages/en/lint-meaning.ts';
import { syntaxFindings } from '../../../messages/en/lint-syntax.ts';
import { policyFindings } from '../../../messages/en/policy.ts';
import type { FirstCatalog } from '../languages.ts';

export const en: FirstCatalog = {
  findings: { ...policyFindings, ...syntaxFindings, ...meaningFindings },
  errors,
  crawlers: crawlerWords,
};
