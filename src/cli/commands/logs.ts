import { basename } from 'node:path';
import type { Command } from 'commander';
import { assertRobotsFile } from '../../index.ts';
import { visible } from '../../messages.ts';
import type { LogReport } from '../../node.ts';
import { analyzeLogs, findLogs, namedHost, planOutputs, readSource, sitemapUrlsOf } from '../../node.ts';
import type { TextStyle } from '../../report.ts';
import { logCsv, logHtml, logNotes, logText, toJson, UNPAINTED } from '../../report.ts';
import { columnOption, type ListFlags, listedUrls } from '../list-input.ts';
import { type LogFlags, rangeFiles, withLogOptions } from '../log-input.ts';
import { addLogOptions, examples, formatOption, repeatable } from '../options.ts';
import { note, report, styleFor } from '../output.ts';

export function define(command: Command): void {
  command
    .argument(
      '<logs...>',
      'access logs of a server, a proxy or a CDN: files, folders, gzip, ZIP, or - for standard input',
    )
    .option('--robots <source>', "the rules to judge by: a file, - for standard input, or a site's address")
    .option(
      '--urls <file>',
      "the site's pages, which no rule may close: a sitemap, a list or a CSV export (repeatable; default: a site's own sitemaps)",
      repeatable,
    )
    .addOption(columnOption())
    .option('--patch <file>', 'save a patch that closes the crawl traps')
    .option('--new-file <file>', 'save the whole new robots.txt');
  addLogOptions(command)
    .addOption(formatOption('csv', 'html'))
    .option('-o, --output <file>', 'save the report')
    .addHelpText(
      'after',
      examples(
        'logs /var/log/nginx',
        'logs access.log access.log.2.gz --robots robots.txt',
        'logs access.log --robots robots.txt --urls sitemap.xml --patch robots.patch',
        'logs access.log --robots example.com --since 2026-12-24 --verify',
        'logs access.log --robots robots.txt --ranges GPTBot=gptbot.json --format html -o crawlers.html',
      ),
    )
    .action(runLogs);
}

type Format = 'text' | 'json' | 'csv' | 'html';

interface LogsOptions extends LogFlags, ListFlags {
  robots?: string;
  patch?: string;
  newFile?: string;
  format: Format;
  output?: string;
}

const RENDERERS: Record<Format, (report: LogReport, source: string | undefined, style: TextStyle) => string> = {
  text: logText,
  json: ({ version, ...rest }, robots) => toJson({ version, robots: robots ?? null, ...rest }),
  csv: logCsv,
  html: (report, robots) => logHtml(report, robots),
};

async function runLogs(paths: string[], flags: LogsOptions): Promise<void> {
  const edits = [flags.patch, flags.newFile];
  if (edits.includes('-'))
    throw new Error('--patch and --new-file need a file, since the report goes to standard output.');
  if (flags.robots === undefined && edits.some((path) => path !== undefined))
    throw new Error(
      "--patch and --new-file edit the site's robots.txt, so give that with --robots. If it has none, give an empty file.",
    );
  const logs = await findLogs(paths);
  const inputs = [...logs.paths, flags.robots, ...(flags.urls ?? []), ...rangeFiles(flags)];
  const [file, patchFile, newFile] = await planOutputs([flags.output, ...edits], inputs);
  const rules = flags.robots === undefined ? undefined : await readRules(flags.robots);
  const [host, urls] = [flags.host ?? rules?.host, listedUrls(flags) ?? rules?.urls];
  noteUnusedRules(flags.robots === undefined ? logs.paths : []);
  const found = await withLogOptions(flags, (options) =>
    analyzeLogs(logs.inputs, { ...options, host, urls, robots: rules?.robots }),
  );

  const result = rules?.unreadSitemapUrls?.length ? { ...found, unreadSitemapUrls: rules.unreadSitemapUrls } : found;
  const style = file ? UNPAINTED : styleFor(process.stdout);
  await report(result, (shown) => RENDERERS[flags.format](shown, rules?.name, style), file);
  // A table has no place for them.
  if (flags.format === 'csv') note(...logNotes(result, rules?.name));
  if (file) note(`Wrote ${file.path}.`);
  if (rules !== undefined && (patchFile || newFile))
    await (await import('../trap-edit.ts')).saveTrapEdit(result.traps, rules, patchFile, newFile);
}

function noteUnusedRules(paths: readonly string[]): void {
  const found = paths.find((path) => basename(path) === 'robots.txt');
  if (found !== undefined) note(`${visible(found)} is no log. To judge by it, give it with --robots.`);
}

interface Rules {
  name: string;
  robots: Uint8Array | string;
  /** Only for a file. */
  path?: string;
  /** Only for a site. */
  host?: string | undefined;
  urls?: AsyncIterable<string[]>;
  /** Filled as `urls` is read. */
  unreadSitemapUrls?: string[];
}

async function readRules(source: string): Promise<Rules> {
  const { name, bytes, siteUrl, note: remark } = await readSource(source);
  note(remark);
  if (siteUrl === undefined) return { name, robots: bytes, path: source };
  // A web page in the place of a site's file is what crawlers get too, while a local one is the user's slip.
  const robots = isRobotsFile(bytes) ? bytes : '';
  const unreadSitemapUrls: string[] = [];
  const urls = sitemapUrlsOf(source, bytes, (why, unread) => {
    note(why);
    for (const url of unread) unreadSitemapUrls.push(url);
  });
  return { name, robots, host: namedHost(siteUrl), urls, unreadSitemapUrls };
}

function isRobotsFile(bytes: Uint8Array): boolean {
  try {
    assertRobotsFile(bytes);
    return true;
  } catch {
    return false;
  }
}
