import { compare } from '../../compare/compare.ts';
import { createPatch } from '../../edit/patch.ts';
import { assertRobotsFile } from '../../edit/readable.ts';
import { fix, repair } from '../../lint/fix.ts';
import { lint } from '../../lint/lint.ts';
import type { SiteReport } from '../../model/audit-report.ts';
import { applyPreset } from '../../policy/apply/apply-preset.ts';
import { exportServerRules } from '../../policy/server-rules/server-rules.ts';
import { auditJson } from '../../report/audit-format.ts';
import { auditHtml } from '../../report/audit-html.ts';
import { readUrls } from './read-urls.ts';
import { explainCell, verdictCsv, verdictTable } from './url-table.ts';

function compareFiles(before: string, after: string) {
  for (const text of [before, after]) assertRobotsFile(text);
  // Line endings mean nothing to crawlers, and would make every line look changed.
  const plain = (text: string): string =>
    `${text
      .replace(/^\uFEFF/, '')
      .replace(/\r\n?/g, '\n')
      .trimEnd()}\n`;
  return { ...compare(before, after), patch: createPatch(plain(before), plain(after)) };
}

/** The same file as the command line writes. */
function reportFile(report: SiteReport, kind: 'html' | 'json'): string {
  const format = kind === 'html' ? auditHtml() : auditJson();
  return [format.site(report), ...format.end()].join('');
}

/** All that the worker can do. */
export const jobs = {
  lint,
  fix,
  repair,
  applyPreset,
  exportServerRules,
  compareFiles,
  readUrls,
  verdictTable,
  verdictCsv,
  explainCell,
  reportFile,
};

export type JobName = keyof typeof jobs;
export type JobArgs<Name extends JobName> = Parameters<(typeof jobs)[Name]>;
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
