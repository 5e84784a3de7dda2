import { findLogs, withLogEvidence } from '../node.ts';
import type { SiteReport } from '../report.ts';
import { scanNotes } from '../report.ts';
import { type LogFlags, withLogOptions } from './log-input.ts';
import { describeFailure, EXIT, note } from './output.ts';

/** Checks that the logs are there, and gives the step that holds them against a finished audit. */
export async function logStep(
  paths: readonly string[],
  flags: LogFlags,
): Promise<(report: SiteReport, signal: AbortSignal) => Promise<SiteReport>> {
  const { inputs } = await findLogs(paths);
  return async (report, signal) => {
    try {
      const joined = await withLogOptions(flags, (options) => withLogEvidence(report, inputs, { ...options, signal }));
      for (const remark of scanNotes(joined.logs)) note(remark);
      return joined;
    } catch (error) {
      // The audit itself is done, and is still worth printing.
      note(`robotsproof: ${describeFailure(error)}\nThe audit is reported without the logs.`);
      process.exitCode = EXIT.failed;
      return report;
    }
  };
}
