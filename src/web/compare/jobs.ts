import { compareFiles } from '../../report.ts';

export const compareJobs = { compareFiles };
