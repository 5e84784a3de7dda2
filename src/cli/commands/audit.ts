import { type Command, InvalidArgumentError, Option } from 'commander';
import { isAtLeast, type Severity } from '../../index.ts';
import { en } from '../../messages.ts';
import type { AuditLogs } from '../../node.ts';
import { auditSites, LIMITS, pagesToRevisit, sinceBaseline } from '../../node.ts';
import type { InventoryRow, SiteReport } from '../../report.ts';
import { inventoryCsv, scanNotes } from '../../report.ts';
import { type AuditFlags, type AuditJob, readAuditJob } from '../audit-input.ts';
import { AuditOutput } from '../audit-output.ts';
import { columnOption } from '../list-input.ts';
import { withLogOptions } from '../log-input.ts';
import { addLogOptions, between, examples, failOnOption, formatOption, repeatable } from '../options.ts';
import { describeFailure, EXIT, note, saveEdit } from '../output.ts';
import { addRenderOptions } from '../render-options.ts';
import { stopSignal } from '../stop-signal.ts';

export function define(command: Command): void {
  command
    .argument('[sites...]', 'addresses, such as example.com or http://localhost:3000')
    .option('--sites <file>', 'a list of sites or a CSV export, or - for standard input')
    .addOption(columnOption())
    .option(
      '--pages <count>',
      'the most pages to check, or "all" to crawl the site (default: some of each section)',
      readPages,
    )
    .option('--inventory <file>', 'save a CSV with a row for each page that was checked');
  addRenderOptions(
    command,
    new Option(
      '--render <pages>',
      'which pages to run in a browser (default: auto, one of each section that has scripts)',
    ),
  )
    .option('--path <path>', 'a page to request, in place of the sample (repeatable)', repeatable)
    .option('--agent <name>', 'a crawler name or header (repeatable; default: the main crawlers)', repeatable)
    .option('--origin <host>', 'another host of the site, to compare its robots.txt (repeatable)', repeatable)
    .option('--preset <name>', 'a preset for the patch to apply (repeatable)', repeatable)
    .option('--patch <file>', 'save the patch')
    .option('--new-file <file>', 'save the whole new robots.txt')
    .option('--against <file>', 'the robots.txt that should be live')
    .option('--policy <file>', 'the policy that the site should follow, with its expectations')
    .option('--env <name>', "the policy's environment (default: production)")
    .option('--baseline <file>', 'an earlier JSON report: show only what changed in behaviour')
    .option('--header <line>', '"Name: value", sent to the site\'s own origin only (repeatable)', repeatable)
    .option('--timeout <seconds>', 'the deadline of each request (default: 10)', between(0.05, 600, false))
    .option('--concurrency <sites>', 'how many sites to audit at once (default: 16)', between(1, 128, true))
    .option('--logs <file>', "the site's access log, to confirm or clear refusals (repeatable)", repeatable);
  addLogOptions(command)
    .addOption(formatOption('jsonl', 'csv', 'html', 'markdown'))
    .option('--verbose', 'show every crawler on every page, or with many sites the report on each')
    .addOption(failOnOption())
    .addHelpText(
      'after',
      examples(
        'audit example.com',
        'audit example.com --preset no-ai-training --patch robots.patch',
        'audit example.com --pages all --inventory pages.csv',
        'audit example.com --against robots.txt',
        'audit staging.example.com --policy policy.json --env staging',
        'audit example.com --logs access.log --verify',
        'audit --sites clients.csv --format html > report.html',
        'audit --sites clients.csv --baseline last-week.json',
      ),
    )
    .action(runAudit);
}

function readPages(typed: string): number | 'all' {
  if (typed.toLowerCase() === 'all') return 'all';
  const count = Number(typed);
  if (Number.isInteger(count) && count >= 1 && count <= LIMITS.sample) return count;
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${LIMITS.sample}, or "all".`);
}

async function runAudit(typed: string[], flags: AuditFlags): Promise<void> {
  const job = await readAuditJob(typed, flags);
  const origins = job.sites.map(({ origin }) => origin);
  const output = new AuditOutput(origins, flags);
  const signal = stopSignal();
  const isCrawl = origins.length === 1 && job.options.pages !== undefined;
  if (isCrawl && job.sites[0]?.paths.length) note('--pages is not used, since the pages are named.');
  const inventories: InventoryRow[][] = [];
  const sites = job.sites.map((site) => {
    const earlier = job.baseline?.get(site.origin);
    return earlier === undefined ? site : { ...site, revisit: pagesToRevisit(earlier) };
  });
  const audit = (logs?: AuditLogs): Promise<unknown> =>
    auditSites(sites, {
      ...job.options,
      logs,
      // A crawl may have run for hours, so Ctrl-C keeps what it has seen.
      ...(isCrawl ? { stop: signal } : { signal }),
      onProgress: output.onProgress,
      onSite: async (finished) => {
        if ('report' in finished) {
          if (origins.length === 1) output.hideProgress();
          const { inventory, ...audited } = finished.report;
          if (inventory !== undefined) inventories[finished.index] = inventory;
          if (audited.logs !== undefined) note(...scanNotes(audited.logs));
          const report = job.baseline === null ? audited : sinceBaseline(audited, job.baseline.get(audited.site));
          raiseExitCode(exitCodeOf(report, flags.failOn));
          await saveEdit([job.patchFile, report.patch], [job.newFile, report.fixedText]).catch(fail);
          return output.add(finished.index, report);
        }
        fail(finished.error, origins[finished.index]);
        return output.add(finished.index, null);
      },
    }).finally(() => output.hideProgress());
  const { logs: from } = job;
  await (from === null
    ? audit()
    : withLogOptions(flags, (options) => {
        const onProgress: typeof options.onProgress = (progress) => {
          output.hideProgress();
          options.onProgress?.(progress);
        };
        return audit({ ...options, from, onProgress, onError: reportWithoutLogs });
      }));
  await saveInventory(inventories, job).catch(fail);
  await output.end();
  const { partial } = output;
  if (isCrawl && signal.aborted) {
    note('Interrupted. The report has the pages that were checked so far.');
    raiseExitCode(EXIT.failed);
  }
  if (partial === undefined) return;
  if (signal.aborted)
    note(`Interrupted. ${en.audit.report.many.partial(partial.total - partial.missing.length, partial.total)}`);
  raiseExitCode(EXIT.failed);
}

/** The audit itself is done, and is still worth printing. */
function reportWithoutLogs(error: unknown): void {
  fail(error);
  note('The audit is reported without the logs.');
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

function fail(error: unknown, origin?: string): void {
  note(`robotsproof: ${origin === undefined ? '' : `${origin}: `}${describeFailure(error)}`);
  raiseExitCode(EXIT.failed);
}

/** In the list's order. An earlier file is kept if no site finished. */
async function saveInventory(inventories: InventoryRow[][], { inventoryFile: file }: AuditJob): Promise<void> {
  if (file === null) return;
  if (inventories.length === 0) return note(`No audit finished, so ${file.path} was not written.`);
  await file.save(inventoryCsv(inventories.flat()));
  note(`Wrote ${file.path}.`);
}
