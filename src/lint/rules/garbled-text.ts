import type { Draft } from '../draft.ts';
import type { Line } from '../line.ts';

/** What the later bytes of a UTF-8 character look like when they are read as Latin-1 or Windows-1252. */
const LATER_BYTE = '[\\x80-\\xBF€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';
const GARBLED = new RegExp(`(?:[ÂÃÄÅÎÏÐÑØÙ]${LATER_BYTE}|[à-ð]${LATER_BYTE}{2}|\\uFFFD)+`);

/** Comes before the rules about single characters, whose corrections would be as garbled as the line. */
export function garbledText(line: Line): Draft | null {
  // A garbled byte order mark spoils only the field, which has a repair.
  const found = GARBLED.exec(line.content.replace(/^ï»¿(?=\w)/, '   '));
  if (found === null) return null;
  return {
    code: 'garbled-text',
    // A site's own links can be garbled in the same way.
    severity: 'warning',
    line: line.number,
    span: [found.index, found.index + found[0].length],
    args: { text: found[0] },
  };
}
