import { expose } from 'comlink';
import { RobotsproofError } from '../../index.ts';
import { analyzeLogs, type LogInput, type LogOptions, type LogProgress, type LogReport } from '../../logs.ts';
import { isCompanion } from './file-names.ts';

/** An error loses its code and arguments between threads, so a refusal travels as data. */
type Reply = { report: LogReport } | { refusal: Pick<RobotsproofError, 'code' | 'args' | 'message'> };
export type LogJob = (logs: LogInput[], options: LogOptions, onPercent: (percent: number) => void) => Promise<Reply>;

const read: LogJob = async (logs, options, onPercent) => {
  let told = 0;
  const onProgress = ({ read, total }: LogProgress): void => {
    const percent = total ? Math.min(100, Math.floor((read / total) * 100)) : 0;
    if (percent > told) onPercent(percent);
    told = percent;
  };
  try {
    const report = await analyzeLogs(logs, { ...options, onProgress });
    // The view has taken those out of their ZIP, and uses them.
    return { report: { ...report, skipped: report.skipped.filter(({ name }) => !isCompanion(name)) } };
  } catch (error) {
    if (!(error instanceof RobotsproofError)) throw error;
    return { refusal: { code: error.code, args: error.args, message: error.message } };
  }
};

expose(read);
