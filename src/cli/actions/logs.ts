import { parse } from '../../core/robots.ts';
import { hasGroups } from '../../edit/readable.ts';
import { analyzeLogs } from '../../logs/analyze.ts';
import { namedHost } from '../../logs/scope.ts';
import type { LogReport } from '../../model/log-report.ts';
import { toJson } from '../../report/json.ts';
import { logNotes } from '../../report/log-view.ts';
import type { TextStyle } from '../../report/style.ts';
import { saveFile } from '../files.ts';
import { findLogs, type LogFlags, scanOptions, withLogs } from '../log-input.ts';
import { note, styleFor, write } from '../output.ts';
import { assertNotAmong } from '../overwrite.ts';
import { readSource } from '../source.ts';

type Format = 'text' | 'json' | 'csv' | 'html';

interface LogsOptions extends LogFlags {
  robots: string;
  format: Format;
  output?: string;
}

const UNPAINTED: TextStyle = {
  width: null,
  bold: String,
  dim: String,
  red: String,
  yellow: String,
  green: String,
  cyan: String,
};

const RENDERERS: Record<Format, (report: LogReport, source: string, style: TextStyle) => Promise<string>> = {
  text: async (report, source, style) =>
    `${(await import('../../report/log-text.ts')).logText(report, source, style)}\n`,
  json: async ({ version, ...report }, robots) => `${toJson({ version, robots, ...report })}\n`,
  csv: async (report) => (await import('../../report/log-csv.ts')).logCsv(report),
  html: async (report, source) => (await import('../../report/log-html.ts')).logHtml(report, source),
};

export async function runLogs(paths: string[], options: LogsOptions): Promise<void> {
  const file = options.output === '-' ? undefined : options.output;
  const logs = await findLogs(paths);
  if (file !== undefined) await assertNotAmong(file, [...paths, options.robots]);
  const { name, bytes, siteUrl } = await readSource(options.robots);
  // A web page in the place of a site's file is what crawlers get too, while a local one is the user's slip.
  const robots = siteUrl !== undefined && !hasGroups(parse(bytes)) ? '' : bytes;
  const host = options.host ?? (siteUrl === undefined ? undefined : namedHost(siteUrl));
  const report = await withLogs(logs, (inputs) => analyzeLogs(inputs, { ...scanOptions(options), host, robots }));

  const text = await RENDERERS[options.format](report, name, file === undefined ? styleFor(process.stdout) : UNPAINTED);
  await (file === undefined ? write(text) : saveFile(file, text));
  // A table has no place for them.
  if (options.format === 'csv') note(logNotes(report, name).join('\n'));
  if (file !== undefined) note(`Wrote ${file}.`);
}
