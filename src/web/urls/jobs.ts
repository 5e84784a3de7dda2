import { readUrls } from '../../index.ts';
import { explainCell, verdictCsv, verdictTable } from '../../report.ts';

export const urlJobs = { readUrls, verdictTable, verdictCsv, explainCell };
