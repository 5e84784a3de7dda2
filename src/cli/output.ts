import colors from 'picocolors';
import { masked, maskedStrictly } from '../internal.ts';
import { visible } from '../messages.ts';
import type { OutputFile } from '../node.ts';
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

let isReaderGone = false;

// `write` hears of each failure itself. Without a listener, the same failure would also end the process.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

/**
 * Writes text as it is: a file, a patch, or part of a report that is masked already. It waits while the reader is behind.
 * A reader that has seen enough, such as `head`, is no
 * fault: the job goes on unprinted, so that its files are saved and its exit status is true.
 */
export async function write(text: string): Promise<void> {
  if (isReaderGone) return;
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) => process.stdout.write(text, done));
  if (error?.code === 'EPIPE') isReaderGone = true;
  else if (error && !isReaderGone) throw new Error(`Cannot print the result: ${error.message}.`);
}

/** Whether anyone still reads. A job with nothing but printing left may stop. */
export function hasReader(): boolean {
  return !isReaderGone;
}

/** Prints a result, or saves it in `file`. The renderer gets it with its secrets masked. */
export function report<Result>(
  result: Result,
  render: (result: Result) => string,
  file?: OutputFile | null,
): Promise<void> {
  const text = render(masked(result));
  const ended = text === '' || text.endsWith('\n') ? text : `${text}\n`;
  return file ? file.save(ended) : write(ended);
}

/** Progress and remarks, which are no part of the result. */
export function note(...remarks: (string | undefined)[]): void {
  for (const text of remarks) if (text !== undefined) process.stderr.write(`${masked(text)}\n`);
}

export const EXIT = {
  fine: 0,
  /** A finding at the failing level, a difference, or a failed expectation. */
  found: 1,
  /** The job could not be done, or a comparison is unknown. */
  failed: 2,
} as const;

export function describeFailure(error: unknown): string {
  return visible(maskedStrictly(error instanceof Error ? error.message : String(error)));
}

/** Saves each form of a proposed edit in the file that was asked for it, if any. Without an edit, a text is null. */
export async function saveEdit(...forms: [file: OutputFile | null | undefined, text: string | null][]): Promise<void> {
  for (const [file, text] of forms) {
    if (!file) continue;
    if (text !== null) await file.save(text);
    note(text === null ? `No edit is proposed, so ${file.path} was not written.` : `Wrote ${file.path}.`);
  }
}
