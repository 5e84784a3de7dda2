import { type Command, InvalidArgumentError } from 'commander';
import { isAtLeast, type Severity } from '../../index.ts';
import {
  type AuditOptions,
  assertNotAmong,
  auditEach,
  checkedHeaders,
  planAudit,
  readWhole,
  SITES_AT_ONCE,
  saveFile,
  sinceBaseline,
  type Target,
  toTargets,
} from '../../node.ts';
import type { SiteReport } from '../../report.ts';
import { noteUnknownAgents } from '../agents.ts';
import { listedSites, readBaseline, typedHeaders, typedSites } from '../audit-input.ts';
import { type AuditFormatName, AuditOutput } from '../audit-output.ts';
import type { LogFlags } from '../log-input.ts';
import { addLogOptions, examples, failOnOption, formatOption, repeatable } from '../options.ts';
import { describeFailure, EXIT, note } from '../output.ts';

function between(least: number, most: number, isWhole: boolean): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`It must be a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
}

export function define(command: Command): void {
  command
    .argument('[sites...]', 'addresses, such as example.com or http://localhost:3000')
    .option('--sites <file>', 'a list of sites or a CSV export, or - for standard input')
    .option('--path <path>', 'a page to request (repeatable; default: the home page)', repeatable)
    .option('--agent <name>', 'a crawler name or header (repeatable; default: the main crawlers)', repeatable)
    .option('--origin <host>', 'another host of the site, to compare its robots.txt (repeatable)', repeatable)
    .option('--preset <name>', 'a stance for the patch to apply (repeatable)', repeatable)
    .option('--patch <file>', 'save the patch')
    .option('--new-file <file>', 'save the whole new robots.txt')
    .option('--against <file>', 'the robots.txt that should be live')
    .option('--baseline <file>', 'an earlier JSON report: show only what changed in behaviour')
    .option('--header <line>', '"Name: value", sent to the site\'s own origin only (repeatable)', repeatable)
    .option('--timeout <seconds>', 'the deadline of each request (default: 10)', between(0.05, 600, false))
    .option('--concurrency <sites>', 'how many sites to audit at once (default: 16)', between(1, 128, true))
    .option('--logs <file>', "the site's access log, to confirm or clear refusals (repeatable)", repeatable);
  addLogOptions(command)
    .addOption(formatOption('jsonl', 'csv', 'html'))
    .addOption(failOnOption())
    .addHelpText(
      'after',
      examples(
        'audit example.com',
        'audit example.com --preset no-ai-training --patch robots.patch',
        'audit example.com --against robots.txt',
        'audit example.com --logs access.log --verify',
        'audit --sites clients.csv --format html > report.html',
        'audit --sites clients.csv --baseline last-week.json',
      ),
    )
    .action(runAudit);
}

interface AuditFlags extends LogFlags {
  logs?: string[];
  sites?: string;
  path?: string[];
  agent?: string[];
  origin?: string[];
  preset?: string[];
  patch?: string;
  newFile?: string;
  against?: string;
  baseline?: string;
  header?: string[];
  timeout?: number;
  concurrency?: number;
  format: AuditFormatName;
  failOn: Severity;
}

const AGAINST_LIMIT_IN_MIB = 8;
const ONE_SITE_FLAGS = {
  patch: '--patch',
  newFile: '--new-file',
  header: '--header',
  origin: '--origin',
  logs: '--logs',
} as const;
const LOG_FLAGS = ['since', 'host', 'verify', 'ranges', 'proxy'] satisfies (keyof LogFlags)[];

async function runAudit(typed: string[], flags: AuditFlags): Promise<void> {
  const targets = await readTargets(typed, flags);
  const options = await readOptions(flags);
  // A bad option fails once, and before any request.
  for (const { address, paths } of targets) planAudit(address, { ...options, paths });
  const baseline = flags.baseline === undefined ? null : await readBaseline(flags.baseline);
  await protectInputs(flags);
  const addLogs = await readLogStep(flags);

  const interrupt = new AbortController();
  const stop = (): void => interrupt.abort();
  process.once('SIGINT', stop).once('SIGTERM', stop);
  const output = new AuditOutput(flags.format, targets.length);
  const { concurrency = SITES_AT_ONCE } = flags;
  const run = { ...options, concurrency, signal: interrupt.signal, onProgress: output.onProgress };
  let last: SiteReport | null = null;
  await auditEach(targets, run, async (finished) => {
    const { origin } = finished.target.address;
    if ('error' in finished) {
      note(`robotsproof: ${origin}: ${describeFailure(finished.error)}`);
      raiseExitCode(EXIT.failed);
      return output.add(finished.index, origin, null);
    }
    if (addLogs !== null) output.hideProgress();
    const report = (await addLogs?.(finished.report, interrupt.signal)) ?? finished.report;
    last = baseline === null ? report : sinceBaseline(report, baseline.get(report.site));
    raiseExitCode(exitCodeOf(last, flags.failOn));
    return output.add(finished.index, origin, last);
  });
  await output.end();
  process.off('SIGINT', stop).off('SIGTERM', stop);
  if (output.finished < targets.length) {
    note(
      `Interrupted. The report has the ${output.finished} of ${targets.length} site${targets.length === 1 ? '' : 's'} that had finished.`,
    );
    raiseExitCode(EXIT.failed);
  }
  if (last !== null) await saveEdit(last, flags);
}

async function readTargets(typed: string[], flags: AuditFlags): Promise<Target[]> {
  const addresses = [
    ...(await typedSites(typed)),
    ...(flags.sites === undefined ? [] : await listedSites(flags.sites)),
  ];
  const targets = toTargets(addresses, flags.path ?? []);
  if (targets.length === 0) throw new Error('Name a site to audit, or give a list with --sites.');
  for (const [key, flag] of Object.entries(ONE_SITE_FLAGS)) {
    if (targets.length > 1 && key in flags)
      throw new Error(`${flag} is for one site, and ${targets.length} were given.`);
  }
  for (const { address, leftOut } of targets) {
    if (leftOut > 0) note(`${address.origin} is listed with too many pages, so the audit leaves out ${leftOut}.`);
  }
  return targets;
}

async function readOptions(flags: AuditFlags): Promise<AuditOptions> {
  noteUnknownAgents(flags.agent ?? []);
  return {
    agents: flags.agent,
    origins: flags.origin,
    presets: flags.preset,
    against: flags.against === undefined ? undefined : await readWhole(flags.against, AGAINST_LIMIT_IN_MIB),
    headers: checkedHeaders(typedHeaders(flags.header ?? [])),
    timeout: flags.timeout === undefined ? undefined : flags.timeout * 1000,
    useProxyVariables: true,
  };
}

/** The new file may take the place of the `--against` file, which is a robots.txt too. */
async function protectInputs({ patch, newFile, against, sites, baseline, logs = [] }: AuditFlags): Promise<void> {
  const inputs = [sites, baseline, ...logs].filter((path) => path !== undefined);
  if (newFile !== undefined) await assertNotAmong(newFile, inputs);
  if (patch !== undefined) await assertNotAmong(patch, against === undefined ? inputs : [...inputs, against]);
}

async function readLogStep(flags: AuditFlags) {
  if (flags.logs !== undefined) return (await import('../audit-logs.ts')).logStep(flags.logs, flags);
  const stray = LOG_FLAGS.find((name) => name in flags);
  if (stray !== undefined) throw new Error(`--${stray} says how to read logs, so it needs --logs.`);
  return null;
}

function exitCodeOf({ findings, unchangedFindings }: SiteReport, failOn: Severity): number {
  if (findings.some((found) => found.code === 'not-compared' && found.args.cause === 'too-intricate'))
    return EXIT.failed;
  // Beside a baseline every warning is a difference.
  const level = unchangedFindings !== undefined && failOn === 'error' ? 'warning' : failOn;
  const isFailing = findings.some(({ code, severity }) => isAtLeast(severity, level) || code === 'not-compared');
  return isFailing ? EXIT.found : EXIT.fine;
}

function raiseExitCode(code: number): void {
  process.exitCode = Math.max(code, Number(process.exitCode ?? EXIT.fine));
}

async function saveEdit({ patch, fixedText }: SiteReport, flags: AuditFlags): Promise<void> {
  for (const [path, text] of [
    [flags.patch, patch],
    [flags.newFile, fixedText],
  ] as const) {
    if (path === undefined) continue;
    if (text !== null) await saveFile(path, text);
    note(text === null ? `No edit is proposed, so ${path} was not written.` : `Wrote ${path}.`);
  }
}
