import { once } from 'node:events';
import colors from 'picocolors';
import type { TextStyle } from '../report/style.ts';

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
export function note(text: string): void {
  process.stderr.write(`${text}\n`);
}
