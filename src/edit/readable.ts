import { parse } from '../core/robots.ts';
import type { RobotsInput } from '../core/source.ts';
import { RobotsproofError } from '../messages/error.ts';
import { foreignFormat, isUtf16 } from './file-format.ts';

/** Throws if a file has no rules only because it is something else, so that it cannot pass for "all is allowed". */
export function assertRobotsFile(input: RobotsInput): void {
  const format = isUtf16(input) ? 'UTF-16' : foreignFormat(input);
  if (format !== null && parse(input).outline('google').groups.length === 0)
    throw new RobotsproofError('no-rules-to-read', { format });
}
