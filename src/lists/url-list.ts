const WHOLE_URL = /^https?:\/\/./i;
/** A host and then a slash, or a host that can be nothing else. `page.html` could be a file, so it is neither. */
const WITHOUT_SCHEME = /^(?:www\.[^\s/]+(?:\/|$)|[^\s/?#.]+(?:\.[^\s/?#.]+)+\/|localhost(?::\d+)?(?:\/|$))/i;

/** Nearly every line of a long list. */
const PLAIN_LINE = /^(?:https?:\/)?\/[!-~]+$/;

export type ListedLine = { url: string } | 'blank' | 'unreadable';

/** Reads a URL or a path as people type one. */
export function readTypedUrl(typed: string): string | null {
  const text = typed.trim();
  if (text.startsWith('/') || WHOLE_URL.test(text)) return text;
  return WITHOUT_SCHEME.test(text) ? `https://${text}` : null;
}

/**
 * Reads a list of URLs or paths line by line: one on each line, or a column of a spreadsheet's export under a header.
 * Blank lines and comments are passed over.
 */
export class UrlListReader {
  private delimiter: string | null = null;
  private isAtStart = true;

  read(line: string): ListedLine {
    if (this.delimiter === null && PLAIN_LINE.test(line)) {
      this.isAtStart = false;
      return { url: line };
    }
    const text = line.trim();
    if (text === '' || text.startsWith('#') || /^[,;]+$/.test(text)) return 'blank';
    const isPlain = this.delimiter === null && !text.startsWith('"') && !text.includes('\t');
    const url = isPlain ? readTypedUrl(text) : firstUrl(cellsOf(text, this.delimiter ?? '\t'));
    if (url !== null) {
      this.isAtStart = false;
      return { url };
    }
    const isHeader =
      this.isAtStart && /\b(?:urls?|address(?:es)?|pages?|paths?|links?|loc)\b/i.test(text) && !/[/<]/.test(text);
    if (!isHeader) return 'unreadable';
    this.delimiter = /[,;\t]/.exec(text)?.[0] ?? null;
    return 'blank';
  }
}

function firstUrl(cells: readonly string[]): string | null {
  return cells.map(readTypedUrl).find((url) => url !== null) ?? null;
}

/** A row at a time, since a list is streamed by line and no URL holds a line break. */
function cellsOf(row: string, delimiter: string): string[] {
  const cells = row.match(new RegExp(`"(?:[^"]|"")*"|[^"${delimiter}][^${delimiter}]*`, 'g')) ?? [];
  return cells.map((cell) => (cell.startsWith('"') ? cell.slice(1, -1).replaceAll('""', '"') : cell));
}
