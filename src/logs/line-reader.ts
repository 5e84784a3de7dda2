import type { Format, LineReading } from './formats/format.ts';
import { jsonFormats, textFormats } from './formats/index.ts';
import { type Entry, entryFormat, type OwnFields, parseEntry } from './formats/json.ts';
import { behindPrefix, insideEntry } from './formats/wrappers.ts';

/** Such as Compose's prefix, then Docker's timestamp, then syslog's. */
const MOST_WRAPPERS = 3;
const MENTIONS_REQUEST = /\b(?:GET|HEAD|POST)\b|HTTP\/\d/;
const SERVER_ERROR = /^\d{4}\/\d\d\/\d\d [\d:]+ \[[a-z]+\] |^\[[A-Z][a-z]{2} [^\]]+\] \[/;

/** Finds the format of each line of one file, which may mix several. */
export class LineReader {
  /** The format of the last line that had one. */
  format: string | null = null;
  private readonly own: Format<string>[];
  private readonly textFormats = textFormats();
  private readonly ownFields: OwnFields;
  private jsonFormats: Format<Entry>[] | undefined;

  constructor(own: Format<string> | null, ownFields: OwnFields) {
    this.own = own === null ? [] : [own];
    this.ownFields = ownFields;
  }

  read(line: string, wrappers = 0): LineReading {
    const reading = this.own.length === 0 ? null : this.readText(this.own, line);
    if (reading !== null) return reading;
    if (line[0] === '{') return this.readJson(line, wrappers);
    return this.readText(this.textFormats, line) ?? this.readWrapped(behindPrefix(line), wrappers);
  }

  /** Text may fit a format's outline by chance, so a line that one cannot read goes on to the next. */
  private readText(formats: readonly Format<string>[], line: string): LineReading | null {
    for (const format of formats) {
      const reading = format.read(line);
      if (reading === null || reading === 'unreadable') continue;
      this.format = format.name;
      return reading;
    }
    return null;
  }

  private readJson(line: string, wrappers: number): LineReading {
    // Without `escape=json`, nginx writes escapes that JSON lacks.
    const entry = parseEntry(line) ?? parseEntry(line.replace(/\\x([\dA-F]{2})/g, '%$1'));
    if (entry === null) return 'unreadable';
    const inner = insideEntry(entry);
    if (inner !== null) return this.readWrapped(inner, wrappers);
    this.jsonFormats ??= jsonFormats().map((format) => entryFormat(format, this.ownFields));
    for (const format of this.jsonFormats) {
      const reading = format.read(entry);
      if (reading === null) continue;
      this.format = format.name;
      return reading;
    }
    return 'level' in entry && ('msg' in entry || 'message' in entry) ? 'no-request' : 'unreadable';
  }

  /** A collector gathers all that programs print, so there only a line that may be a request's is a fault. */
  private readWrapped(line: string | null, wrappers: number): LineReading {
    if (line === null || wrappers === MOST_WRAPPERS) return 'unreadable';
    const reading = this.read(line, wrappers + 1);
    if (reading !== 'unreadable') return reading;
    return MENTIONS_REQUEST.test(line) && !SERVER_ERROR.test(line) ? reading : 'no-request';
  }
}
