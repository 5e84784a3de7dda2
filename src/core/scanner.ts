import type { Dialect } from '../model/robots-txt.ts';
import { TRAITS } from './dialects.ts';
import { type Field, googleField } from './fields.ts';
import type { Source } from './source.ts';

const TAB = 9;
const FORM_FEED = 12;
const SPACE = 32;
const HASH = 35;
const COLON = 58;
const CAPITAL_D = 68;

/** Three lines in five start exactly so. V8 compares a short slice sooner than it runs `startsWith`. */
const USUAL_START = 'Disallow: /';

/** The one parser: a cursor that stands on each line in turn. It copies no text, and finds only the field. */
export class Scanner {
  /** Counted from 1. */
  line = 0;
  start = 0;
  /** Before the line break. */
  end = 0;
  /** After the line break. */
  nextStart: number;
  /** Null on a line that this dialect does not read. */
  field: Field | null = null;
  /** The value, with any comment and white space after it, lies between these two. */
  valueFrom = 0;
  valueTo = 0;

  private readonly source: Source;
  private readonly text: string;
  private readonly isLenient: boolean;
  private readonly lineLimit: number;
  private lineFeed = -1;
  private carriageReturn = -1;

  constructor(source: Source, dialect: Dialect) {
    this.source = source;
    this.text = source.text;
    this.isLenient = TRAITS[dialect].isLenient;
    this.lineLimit = TRAITS[dialect].lineLimit;
    this.nextStart = source.startOfContent(this.isLenient);
  }

  next(): boolean {
    const { text, nextStart: start } = this;
    if (start >= text.length) return false;
    if (this.lineFeed < start) this.lineFeed = indexOrEnd(text, '\n', start);
    if (this.carriageReturn < start) this.carriageReturn = indexOrEnd(text, '\r', start);
    const { lineFeed, carriageReturn } = this;
    const end = Math.min(lineFeed, carriageReturn);
    this.line++;
    this.start = start;
    this.end = end;
    this.nextStart = lineFeed === end + 1 ? end + 2 : end + 1;
    this.valueTo = this.source.offsetAfter(start, end, this.lineLimit);
    if (start === end) this.field = null;
    else if (text.charCodeAt(start) === CAPITAL_D && text.slice(start, start + USUAL_START.length) === USUAL_START) {
      this.field = 'disallow';
      this.valueFrom = start + USUAL_START.length - 1;
    } else this.field = this.readField(this.skipSpace(start));
    return true;
  }

  private readField(at: number): Field | null {
    if (at === this.valueTo) return null;
    switch (this.text.charCodeAt(at) | 32) {
      case 0x64: // d
        return this.takeName(at, 'disallow') ? 'disallow' : this.readLeniently(at);
      case 0x61: // a
        return this.takeName(at, 'allow') ? 'allow' : this.readLeniently(at);
      case 0x75: // u
        return this.takeName(at, 'user-agent') ? 'user-agent' : this.readLeniently(at);
      case 0x73: // s
        return this.takeName(at, 'sitemap') ? 'sitemap' : this.readLeniently(at);
      case 0x63: // c
        if (this.takeName(at, 'crawl-delay')) return 'crawl-delay';
        if (this.takeName(at, 'content-usage')) return 'content-usage';
        return this.takeName(at, 'content-signal') || this.takeName(at, 'content-signals') ? 'content-signal' : null;
      default:
        return null;
    }
  }

  /** Moves to the value, if the name and a colon stand at `at`. */
  private takeName(at: number, name: string): boolean {
    const { text } = this;
    if (at + name.length >= this.valueTo) return false;
    for (let index = 1; index < name.length; index++) {
      // Sets the lower-case bit. Only a CR could pass for a hyphen that way, and a line has none.
      if ((text.charCodeAt(at + index) | 32) !== name.charCodeAt(index)) return false;
    }
    const nameEnd = at + name.length;
    const colon = text.charCodeAt(nameEnd) === COLON ? nameEnd : this.skipSpace(nameEnd);
    if (colon === this.valueTo || text.charCodeAt(colon) !== COLON) return false;
    this.valueFrom = this.skipSpace(colon + 1);
    return true;
  }

  private readLeniently(at: number): Field | null {
    if (!this.isLenient) return null;
    const found = googleField(this.text.slice(at, endOfValue(this.text, at, this.valueTo, 'google')));
    if (found === null) return null;
    this.valueFrom = this.skipSpace(at + found.separator + 1);
    return found.field;
  }

  private skipSpace(from: number): number {
    let at = from;
    while (at < this.valueTo && isSpace(this.text.charCodeAt(at), this.isLenient)) at++;
    return at;
  }
}

function indexOrEnd(text: string, character: string, from: number): number {
  const index = text.indexOf(character, from);
  return index < 0 ? text.length : index;
}

function isSpace(code: number, isLenient: boolean): boolean {
  return code === SPACE || code === TAB || (isLenient && code > TAB && code <= FORM_FEED);
}

/** Where a value ends, without its comment and trailing white space. For Google a NUL ends the line too. */
export function endOfValue(text: string, from: number, to: number, dialect: Dialect): number {
  const { isLenient } = TRAITS[dialect];
  let end = from;
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    if (code === HASH || (code === 0 && isLenient)) break;
    if (code > SPACE || !isSpace(code, isLenient)) end = at + 1;
  }
  return end;
}
