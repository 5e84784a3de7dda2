import { wrap } from 'comlink';
import { useEffect, useRef, useState } from 'preact/hooks';
import { RobotsproofError } from '../../index.ts';
import { LoadFailure } from '../ui/files.ts';
import type { JobArgs, JobName, JobResult } from './jobs.ts';
import type { Runner } from './worker.ts';

/** Long enough to pass over the gaps between keys. */
const PAUSE = 150;

/** Null after a worker has failed to load, so that the next job tries a new one. */
let runner: Runner | null = startWorker();

function startWorker(): Runner {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const run = wrap<Runner>(worker);
  const waiting = new Set<(error: Error) => void>();
  worker.addEventListener('error', () => {
    runner = null;
    for (const reject of waiting) reject(new LoadFailure());
  });
  return (name, args) =>
    new Promise((resolve, reject) => {
      waiting.add(reject);
      run(name, args)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
}

/** Runs a job off the main thread. */
export async function analyse<Name extends JobName>(name: Name, ...args: JobArgs<Name>): Promise<JobResult<Name>> {
  runner ??= startWorker();
  const reply = await runner(name, args);
  if ('refusal' in reply) throw new RobotsproofError(reply.refusal);
  return reply.value as JobResult<Name>;
}

type Finished<Name extends JobName> = { args: JobArgs<Name> } & (
  | { value: JobResult<Name>; error?: undefined }
  | { value?: undefined; error: unknown }
);

type Analysis<Name extends JobName> = Finished<Name> & {
  /** False while this is the result for earlier arguments. */
  isCurrent: boolean;
};

/** The latest result of a job that follows its arguments. Work that has gone stale before its turn is never sent. */
export function useAnalysis<Name extends JobName>(name: Name, args: JobArgs<Name> | null): Analysis<Name> | null {
  const [finished, setFinished] = useState<Finished<Name> | null>(null);
  const running = useRef<Promise<unknown> | null>(null);
  useEffect(() => {
    if (args === null) {
      setFinished(null);
      return undefined;
    }
    let isWanted = true;
    const start = async (): Promise<void> => {
      await running.current;
      if (!isWanted) return;
      running.current = analyse(name, ...args).then(
        (value) => isWanted && setFinished({ args, value }),
        (error) => isWanted && setFinished({ args, error }),
      );
    };
    const timer = setTimeout(start, finished === null ? 0 : PAUSE);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [args === null, ...(args ?? [])]);
  if (args === null || finished === null) return null;
  return { ...finished, isCurrent: args.every((arg, index) => arg === finished.args[index]) };
}
