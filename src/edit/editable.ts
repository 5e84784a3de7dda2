import { type RobotsInput, Source } from '../core/source.ts';
import { RobotsproofError } from '../messages/error.ts';
import { foreignFormat, isUtf16, losslessText } from './file-format.ts';

/** The text of a file. Throws, with the cause, if it cannot be rewritten without loss. */
export function editableText(input: RobotsInput): string {
  const { isCut } = new Source(input);
  if (isUtf16(input)) throw new RobotsproofError('cannot-edit-encoding', { encoding: 'utf-16' });
  const format = foreignFormat(input);
  if (format !== null) throw new RobotsproofError('cannot-edit-format', { format });
  if (isCut) throw new RobotsproofError('cannot-edit-too-large', {});
  const text = losslessText(input);
  if (text === null) throw new RobotsproofError('cannot-edit-encoding', { encoding: 'invalid-utf-8' });
  return text;
}
