import { parse, type Robots } from '../core/robots.ts';
import type { RobotsInput } from '../core/source.ts';
import { editError } from '../messages/en/edit-errors.ts';
import { foreignFormat, isUtf16 } from './file-format.ts';

/** In the more forgiving dialect, and so in any. */
export function hasGroups(robots: Robots): boolean {
  return robots.outline('google').groups.length > 0;
}

/** Throws if a file has no rules only because it is something else, so that it cannot pass for "all is allowed". */
export function assertRobotsFile(input: RobotsInput): void {
  const format = isUtf16(input) ? 'UTF-16' : foreignFormat(input);
  if (format !== null && !hasGroups(parse(input))) throw editError('no-rules-to-read', { format });
}
