import { FILE_HEADERS_ONLY, formatPatch, type StructuredPatch, structuredPatch } from 'diff';

/** Finding the shortest patch takes time quadratic in its length. */
const LONGEST_MINIMAL_PATCH = 1000;
const NO_NEWLINE = '\\ No newline at end of file';

/** A unified diff of a/robots.txt, or null if nothing changes. With `before` null, it creates the file. */
export function createPatch(before: string | null, after: string): string | null {
  if (before === after) return null;
  const oldFileName = before === null ? '/dev/null' : 'a/robots.txt';
  const newFileName = 'b/robots.txt';
  const options = { context: 3, maxEditLength: LONGEST_MINIMAL_PATCH };
  const patch = structuredPatch(oldFileName, newFileName, before ?? '', after, undefined, undefined, options) ?? {
    oldFileName,
    newFileName,
    oldHeader: undefined,
    newHeader: undefined,
    hunks: [replacingAll(before ?? '', after)],
  };
  return formatPatch(patch, FILE_HEADERS_ONLY);
}

/** The same patch, for the file at another path. */
export function renamePatch(patch: string, path: string): string {
  const oldFileName = patch.startsWith('--- /dev/null') ? '/dev/null' : `a/${path}`;
  const names = { oldFileName, newFileName: `b/${path}`, oldHeader: undefined, newHeader: undefined, hunks: [] };
  return formatPatch(names, FILE_HEADERS_ONLY) + patch.slice(patch.indexOf('\n@@') + 1);
}

function replacingAll(before: string, after: string): StructuredPatch['hunks'][number] {
  const side = (text: string, sign: string): { length: number; lines: string[] } => {
    const lines = text.split('\n').map((line) => sign + line);
    if (lines.at(-1) !== sign) return { length: lines.length, lines: [...lines, NO_NEWLINE] };
    return { length: lines.length - 1, lines: lines.slice(0, -1) };
  };
  const [removed, added] = [side(before, '-'), side(after, '+')];
  return {
    oldStart: 1,
    oldLines: removed.length,
    newStart: 1,
    newLines: added.length,
    lines: [...removed.lines, ...added.lines],
  };
}
