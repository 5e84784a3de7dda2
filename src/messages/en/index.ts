import type { Catalog } from '../catalog.ts';
import { crawlerWords } from './crawlers.ts';
import { errors } from './errors.ts';
import { policyFindings } from './policy.ts';

export const en: Catalog = {
  findings: { ...policyFindings },
  errors,
  crawlers: crawlerWords,
};
