import { expose } from 'comlink';
import { RobotsproofError } from '../../index.ts';
import { type JobName, jobs } from './jobs.ts';

/** An error loses its code and arguments between threads, so a refusal travels as data. */
export type Reply = { value: unknown } | { refusal: Pick<RobotsproofError, 'code' | 'args' | 'message'> };
export type Runner = (name: JobName, args: unknown[]) => Promise<Reply>;

const run: Runner = async (name, args) => {
  try {
    return { value: await Reflect.apply(jobs[name], undefined, args) };
  } catch (error) {
    if (error instanceof RobotsproofError)
      return { refusal: { code: error.code, args: error.args, message: error.message } };
    throw error;
  }
};

expose(run);
