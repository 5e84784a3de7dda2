/** Cloudflare's markers. Their letter case varies, and the first may follow a byte order mark. */
const BEGIN = /^(?:\uFEFF|\u00EF\u00BB\u00BF)?# BEGIN Cloudflare (?:Managed content|Bot Preference Sync)[ \t]*$/gim;
const END = /^# END Cloudflare (?:Managed content|Bot Preference Sync)[ \t]*$/gim;

export interface ManagedSplit {
  /** All up to the last end marker: what the CDN put in front. Empty without a block. */
  managed: string;
  /** The rest, which is the site's own file. */
  own: string;
}

/** The first and last line of each block that a CDN manages. */
function managedRanges(text: string): [first: number, last: number][] {
  const ranges: [number, number][] = [];
  let [line, counted] = [1, 0];
  const lineAt = (offset: number): number => {
    line += text.slice(counted, offset).match(/\r\n|\r|\n/g)?.length ?? 0;
    counted = offset;
    return line;
  };
  for (const [from, to] of markerOffsets(text)) ranges.push([lineAt(from), lineAt(to)]);
  return ranges;
}

/** A test for whether a line belongs to the CDN. */
export function managedLines(text: string): (line: number) => boolean {
  const lines = new Set<number>();
  for (const [first, last] of managedRanges(text)) for (let line = first; line <= last; line++) lines.add(line);
  return (line) => lines.has(line);
}

/** Parts a served file into the CDN's front and the site's own file. A block with rules before it was pasted in. */
export function splitManaged(text: string): ManagedSplit {
  let end = 0;
  for (const [from, to] of markerOffsets(text)) {
    if (/^[ \t]*[^\s#]/m.test(text.slice(end, from))) break;
    end = to + (/^(?:\r?\n){0,2}/.exec(text.slice(to, to + 4))?.[0].length ?? 0);
  }
  return { managed: text.slice(0, end), own: text.slice(end) };
}

function* markerOffsets(text: string): Generator<[from: number, to: number]> {
  for (let from = 0; ; ) {
    BEGIN.lastIndex = from;
    const begin = BEGIN.exec(text);
    if (begin === null) return;
    END.lastIndex = begin.index;
    if (!END.test(text)) return;
    from = END.lastIndex;
    yield [begin.index, from];
  }
}
