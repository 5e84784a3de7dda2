import { once } from 'node:events';
import colors from 'picocolors';
import { visible } from '../messages.ts';
import type { TextStyle } from '../report.ts';

const WIDEST = 110;

export function styleFor(stream: NodeJS.WriteStream): TextStyle {
  const { env } = process;
  const isForced = env.FORCE_COLOR !== undefined && env.FORCE_COLOR !== '0';
  const { bold, dim, red, yellow, green, cyan } = colors.createColors(
    !env.NO_COLOR && (isForced || (stream.isTTY === true && env.TERM !== 'dumb')),
  );
  return {
    width: stream.isTTY ? Math.min(stream.columns || WIDEST, WIDEST) : null,
    bold,
    dim,
    red,
    yellow,
    green,
    cyan,
  };
}

/** Writes part of the result, and waits while the reader is behind. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export function print(text: string): Promise<void> {
  return write(`${text}\n`);
}

/** Progress and remarks, which are no part of the result. */
export function note(...remarks: (string | undefined)[]): void {
  for (const text of remarks) if (text !== undefined) process.stderr.write(`${text}\n`);
}

export const EXIT = {
  fine: 0,
  /** A finding at the failing level, a difference, or a failed expectation. */
  found: 1,
  /** The job could not be done, or a comparison is unknown. */
  failed: 2,
} as const;

export function describeFailure(error: unknown): string {
  return visible(error instanceof Error ? error.message : String(error));
}
