import { foreignFormat, isUtf16, losslessText } from '../core/file-format.ts';
import { RobotsFile } from '../core/robots.ts';
import { type RobotsInput, Source } from '../core/source.ts';
import { editError } from '../messages/en/edit-errors.ts';

/** The text of a file. Throws, with the cause, if it cannot be rewritten without loss. */
export function editableText(input: RobotsInput): string {
  const { isCut } = new Source(input);
  if (isUtf16(input)) throw editError('cannot-edit-encoding', { encoding: 'utf-16' });
  const format = foreignFormat(input);
  if (format !== null) throw editError('cannot-edit-format', { format });
  if (isCut) throw editError('cannot-edit-too-large', {});
  return decodeFile(input);
}

/** In the more forgiving dialect, and so in any. */
export function hasGroups(input: RobotsInput): boolean {
  return new RobotsFile(input).outline('google').groups.length > 0;
}

/** Throws if a file has no rules only because it is something else, so that it cannot pass for "all is allowed". */
export function assertRobotsFile(input: RobotsInput): void {
  const format = isUtf16(input) ? 'UTF-16' : foreignFormat(input);
  if (format !== null && !hasGroups(input)) throw editError('no-rules-to-read', { format });
}

/** The text of a file, with any byte order mark. Throws if it is not UTF-8, since saving it again would lose something. */
export function decodeFile(input: RobotsInput): string {
  const text = isUtf16(input) ? null : losslessText(input);
  if (text !== null) return text;
  throw editError('cannot-edit-encoding', { encoding: isUtf16(input) ? 'utf-16' : 'invalid-utf-8' });
}
