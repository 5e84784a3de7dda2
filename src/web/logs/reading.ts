import { proxy, wrap } from 'comlink';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { RobotsproofError } from '../../index.ts';
import type { LogInput, LogOptions, LogReport } from '../../logs.ts';
import { LoadFailure } from '../ui/files.ts';
import type { LogJob } from './worker.ts';

export type Reading =
  { stage: 'reading'; percent: number } | { stage: 'done'; report: LogReport } | { stage: 'failed'; error: unknown };

/** Each reading has a worker of its own, so that it can be stopped at once and leaves no memory behind. */
function startReading(logs: LogInput[], options: LogOptions, onChange: (reading: Reading) => void): () => void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  let isOver = false;
  const stop = (): void => {
    isOver = true;
    worker.terminate();
  };
  const tell = (reading: Reading): void => {
    if (isOver) return;
    if (reading.stage !== 'reading') stop();
    onChange(reading);
  };
  const fail = (error: unknown): void => tell({ stage: 'failed', error });
  worker.addEventListener('error', () => fail(new LoadFailure()));
  const onPercent = proxy((percent: number) => tell({ stage: 'reading', percent }));
  wrap<LogJob>(worker)(logs, options, onPercent).then(
    (reply) =>
      'report' in reply ? tell({ stage: 'done', report: reply.report }) : fail(new RobotsproofError(reply.refusal)),
    fail,
  );
  onChange({ stage: 'reading', percent: 0 });
  return stop;
}

/** Reads the logs, anew whenever they or the options change. Null for the logs stops it. */
export function useReading(logs: LogInput[] | null, options: LogOptions): Reading | null {
  const job = useMemo(() => logs && { logs, options }, [logs, options]);
  const [latest, setLatest] = useState<{ job: typeof job; reading: Reading } | null>(null);
  useEffect(
    () =>
      job === null ? setLatest(null) : startReading(job.logs, job.options, (reading) => setLatest({ job, reading })),
    [job],
  );
  return latest?.job === job ? latest.reading : null;
}
