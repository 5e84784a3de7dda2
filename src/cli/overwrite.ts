import { realpath } from 'node:fs/promises';

/** Throws if saving to `output` would replace one of the command's own inputs. */
export async function assertNotAmong(output: string, inputs: readonly string[]): Promise<void> {
  const [target, ...sources] = await Promise.all([output, ...inputs].map((path) => realpath(path).catch(() => null)));
  if (target !== null && sources.includes(target ?? null))
    throw new Error(`Cannot write ${output}: it is one of the inputs, which would be lost.`);
}
