import { applyPreset, fix, lint, repair } from '../../index.ts';

export const editJobs = { lint, fix, repair, applyPreset };
