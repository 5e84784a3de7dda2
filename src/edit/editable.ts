import { type RobotsInput, Source } from '../core/source.ts';
import { editError } from '../messages/en/edit-errors.ts';
import { foreignFormat, isUtf16, losslessText } from './file-format.ts';

/** The text of a file. Throws, with the cause, if it cannot be rewritten without loss. */
export function editableText(input: RobotsInput): string {
  const { isCut } = new Source(input);
  if (isUtf16(input)) throw editError('cannot-edit-encoding', { encoding: 'utf-16' });
  const format = foreignFormat(input);
  if (format !== null) throw editError('cannot-edit-format', { format });
  if (isCut) throw editError('cannot-edit-too-large', {});
  const text = losslessText(input);
  if (text === null) throw editError('cannot-edit-encoding', { encoding: 'invalid-utf-8' });
  return text;
}
