import type { Catalog } from '../catalog.ts';
import { changeWords } from './changes.ts';
import { crawlerWords } from './crawlers.ts';
import { errors } from './errors.ts';
import { meaningFindings } from './lint-meaning.ts';
import { syntaxFindings } from './lint-syntax.ts';
import { policyFindings } from './policy.ts';
import { serverRulesWords } from './server-rules.ts';

export const en: Catalog = {
  findings: { ...policyFindings, ...syntaxFindings, ...meaningFindings },
  errors,
  changes: changeWords,
  crawlers: crawlerWords,
  serverRules: serverRulesWords,
};
