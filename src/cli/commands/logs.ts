import type { Command } from 'commander';
import { hasGroups } from '../../index.ts';
import type { LogReport } from '../../node.ts';
import { analyzeLogs, assertNotAmong, namedHost, readSource, saveFile } from '../../node.ts';
import type { TextStyle } from '../../report.ts';
import { logCsv, logHtml, logNotes, logText, toJson, UNPAINTED } from '../../report.ts';
import { findLogs, type LogFlags, scanOptions, withLogs } from '../log-input.ts';
import { addLogOptions, examples, formatOption } from '../options.ts';
import { note, styleFor, write } from '../output.ts';

export function define(command: Command): void {
  command
    .argument('<logs...>', 'logs of nginx, Apache, Caddy or Cloudflare, plain or gzipped, or - for standard input')
    .requiredOption('--robots <source>', "the rules to judge by: a file, - for standard input, or a site's address");
  addLogOptions(command)
    .addOption(formatOption('csv', 'html'))
    .option('-o, --output <file>', 'save the report')
    .addHelpText(
      'after',
      examples(
        'logs access.log access.log.2.gz --robots robots.txt',
        'logs access.log --robots example.com --since 2026-12-24 --verify',
        'logs access.log --robots robots.txt --ranges GPTBot=gptbot.json --format html -o crawlers.html',
      ),
    )
    .action(runLogs);
}

type Format = 'text' | 'json' | 'csv' | 'html';

interface LogsOptions extends LogFlags {
  robots: string;
  format: Format;
  output?: string;
}

const RENDERERS: Record<Format, (report: LogReport, source: string, style: TextStyle) => string> = {
  text: (report, source, style) => `${logText(report, source, style)}\n`,
  json: ({ version, ...report }, robots) => `${toJson({ version, robots, ...report })}\n`,
  csv: logCsv,
  html: logHtml,
};

async function runLogs(paths: string[], options: LogsOptions): Promise<void> {
  const file = options.output === '-' ? undefined : options.output;
  const logs = await findLogs(paths);
  if (file !== undefined) await assertNotAmong(file, [...paths, options.robots]);
  const { name, bytes, siteUrl, note: remark } = await readSource(options.robots);
  note(remark);
  // A web page in the place of a site's file is what crawlers get too, while a local one is the user's slip.
  const robots = siteUrl !== undefined && !hasGroups(bytes) ? '' : bytes;
  const host = options.host ?? (siteUrl === undefined ? undefined : namedHost(siteUrl));
  const report = await withLogs(logs, (inputs) => analyzeLogs(inputs, { ...scanOptions(options), host, robots }));

  const text = RENDERERS[options.format](report, name, file === undefined ? styleFor(process.stdout) : UNPAINTED);
  await (file === undefined ? write(text) : saveFile(file, text));
  // A table has no place for them.
  if (options.format === 'csv') note(logNotes(report, name).join('\n'));
  if (file !== undefined) note(`Wrote ${file}.`);
}
