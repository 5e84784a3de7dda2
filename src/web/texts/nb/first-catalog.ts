import { crawlerWords } from '../../../messages/nb/crawlers.ts';
import { errors } from '../../../messages/nb/errors.ts';
import { meaningFindings } from '../../../messages/nb/lint-meaning.ts';
import { syntaxFindings } from '../../../messages/nb/lint-syntax.ts';
import { policyFindings } from '../../../messages/nb/policy.ts';
import type { FirstCatalog } from '../languages.ts';

export const nb: FirstCatalog = {
  findings: { ...policyFindings, ...syntaxFindings, ...meaningFindings },
  errors,
  crawlers: crawlerWords,
};
