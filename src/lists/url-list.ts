import { requestPath } from '../core/url.ts';

const WHOLE_URL = /^https?:\/\/./i;
/** A host and then a slash, or a host that can be nothing else. `page.html` could be a file, so it is neither. */
const WITHOUT_SCHEME = /^(?:www\.[^\s/]+(?:\/|$)|[^\s/?#.]+(?:\.[^\s/?#.]+)+\/|localhost(?::\d+)?(?:\/|$))/i;

const SECOND_URL = /\s(?:https?:\/)?\/\S/i;

/** Nearly every line of a long list. */
const PLAIN_LINE = /^(?:https?:\/)?\/[!-~]+$/;

const HEADER = /(?:^|[\s",;])(?:urls?|address(?:es)?|pages?|paths?|links?|loc)(?:$|[\s",;])/i;

export type ListedLine = { url: string } | 'blank' | 'unreadable';

/** Reads a URL or a path as people type one. */
export function readTypedUrl(typed: string): string | null {
  const text = typed.trim();
  if (SECOND_URL.test(text)) return null;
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
  /** A quoted cell, such as a page's title, goes on in the next line. */
  private isInCell = false;

  read(line: string): ListedLine {
    if (this.delimiter === null && PLAIN_LINE.test(line)) {
      this.isAtStart = false;
      return { url: line };
    }
    const text = line.trim();
    if (this.isInCell) {
      this.isInCell = this.endsInCell(`"${text}`);
      return 'blank';
    }
    if (text === '' || text.startsWith('#') || /^(?:[,;]+|sep=.)$/.test(text)) return 'blank';
    this.isInCell = this.endsInCell(text);
    const isPlain = this.delimiter === null && !text.startsWith('"') && !text.includes('\t');
    const url = isPlain ? readTypedUrl(text) : firstUrl(cellsOf(text, this.delimiter ?? '\t'));
    if (url !== null) {
      this.isAtStart = false;
      return { url };
    }
    if (!this.isAtStart || !HEADER.test(text) || /:\/\/|</.test(text)) return 'unreadable';
    this.delimiter = /[,;\t]/.exec(text)?.[0] ?? null;
    return 'blank';
  }

  private endsInCell(row: string): boolean {
    const last = this.delimiter !== null && row.includes('"') ? rawCells(row, this.delimiter).at(-1) : undefined;
    return last?.startsWith('"') === true && last.split('"').length % 2 === 0;
  }
}

function firstUrl(cells: readonly string[]): string | null {
  return cells.map(readTypedUrl).find((url) => url !== null) ?? null;
}

/** A line at a time, since a list is streamed by line and no URL holds a line break. */
function rawCells(row: string, delimiter: string): string[] {
  return row.match(new RegExp(`(?:"[^"]*(?:"|$))+|[^"${delimiter}][^${delimiter}]*`, 'g')) ?? [];
}

function cellsOf(row: string, delimiter: string): string[] {
  return rawCells(row, delimiter).map((cell) =>
    cell.startsWith('"') ? cell.slice(1, -1).replaceAll('""', '"') : cell,
  );
}

/** The path that a crawler would ask for, or null if this is no address. */
export function typedPath(url: string): string | null {
  try {
    return requestPath(url);
  } catch {
    return null;
  }
}
