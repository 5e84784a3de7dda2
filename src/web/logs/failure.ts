import { RobotsproofError } from '../../index.ts';
import { shorten, visible } from '../../messages.ts';
import type { Language } from '../app/language.ts';
import { failureText } from '../ui/files.ts';

/** Why a job that may read logs failed. The catalog's sentences for a file that is no log name command-line flags. */
export function logFailureText(error: unknown, language: Language): string {
  if (!(error instanceof RobotsproofError)) return failureText(error, language);
  const refusals: Partial<Record<string, (log: string) => string>> = language.tools?.logs.refusals ?? {};
  return refusals[error.code]?.(visible(shorten(String(error.args.log), 200))) ?? failureText(error, language);
}
