import { decodeFile, RobotsproofError } from '../../index.ts';
import { describeError } from '../../messages.ts';
import type { Language } from '../app/language.ts';

const FILE_LIMIT_MIB = 2;

export function download(name: string, content: BlobPart, type = 'text/plain'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the file only once the user has chosen where it goes.
  setTimeout(() => URL.revokeObjectURL(href), 300_000);
}

/** The text of a file that the user chose. Throws, with the cause, if it cannot be read without loss. */
export async function readTextFile(file: File, { page }: Language): Promise<string> {
  if (file.size > FILE_LIMIT_MIB * 2 ** 20) throw new Error(page.fileTooLarge(FILE_LIMIT_MIB));
  return decodeFile(new Uint8Array(await file.arrayBuffer()));
}

/** One of the page's own files did not arrive. */
export class LoadFailure extends Error {}

/** Why a job failed, in the user's language where the cause is a known one. */
export function failureText(error: unknown, { catalog, page }: Pick<Language, 'catalog' | 'page'>): string {
  if (error instanceof LoadFailure) return page.loadFailed;
  if (error instanceof RobotsproofError) return describeError(error, catalog);
  return error instanceof Error ? error.message : String(error);
}
