import type { Dialect } from '../model/robots-txt.ts';
import { codeAt, endOfLine, isUsualRule, spells, startOfNextLine } from './codes.ts';
import { TRAITS } from './dialects.ts';
import { type Field, googleField } from './fields.ts';
import type { Entry } from './outline.ts';
import { mayExceed, type Source } from './source.ts';

const TAB = 9;
const LINE_FEED = 10;
const FORM_FEED = 12;
const SPACE = 32;
const HASH = 35;
const COLON = 58;

const USUAL_VALUE_OFFSET = 'Disallow: '.length;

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
  private readonly length: number;
  private readonly isLenient: boolean;
  private readonly lineLimit: number;

  constructor(source: Source, dialect: Dialect) {
    const { isLenient, lineLimit } = TRAITS[dialect];
    this.source = source;
    this.length = source.text.length;
    this.isLenient = isLenient;
    this.lineLimit = lineLimit;
    this.nextStart = source.startOfContent(isLenient);
  }

  next(): boolean {
    const { source, lineLimit, nextStart: start } = this;
    if (start >= this.length) return false;
    source.load();
    const end = endOfLine(start);
    this.line++;
    this.start = start;
    this.end = end;
    this.nextStart = startOfNextLine(end);
    this.valueTo = mayExceed(end - start, lineLimit) ? source.offsetAfter(start, end, lineLimit) : end;
    this.field = this.readField(this.skipSpace(start));
    return true;
  }

  /**
   * Straight after `next`, moves past the lines that start `Disallow: /` and adds them to a list. They are three lines
   * in five. Returns whether there were any.
   */
  takeUsualRules(rules: Entry[]): boolean {
    const { lineLimit } = this;
    let { line, nextStart: start } = this;
    while (start < this.length && isUsualRule(start)) {
      const end = endOfLine(start + USUAL_VALUE_OFFSET);
      if (mayExceed(end - start, lineLimit)) break;
      rules.push({ field: 'disallow', line: ++line, from: start + USUAL_VALUE_OFFSET, to: end });
      start = startOfNextLine(end);
    }
    const hasMoved = line > this.line;
    this.line = line;
    this.nextStart = start;
    return hasMoved;
  }

  private readField(at: number): Field | null {
    switch (codeAt(at) | 32) {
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
    if (at + name.length >= this.valueTo || !spells(at, name)) return false;
    const colon = this.skipSpace(at + name.length);
    if (colon === this.valueTo || codeAt(colon) !== COLON) return false;
    this.valueFrom = this.skipSpace(colon + 1);
    return true;
  }

  private readLeniently(at: number): Field | null {
    if (!this.isLenient) return null;
    const { text } = this.source;
    const found = googleField(text.slice(at, endOfValue(text, at, this.valueTo, 'google')));
    if (found === null) return null;
    this.valueFrom = this.skipSpace(at + found.separator + 1);
    return found.field;
  }

  private skipSpace(from: number): number {
    let at = from;
    while (isSpace(codeAt(at), this.isLenient) && at < this.valueTo) at++;
    return at;
  }
}

function isSpace(code: number, isLenient: boolean): boolean {
  if (code > SPACE) return false;
  return code === SPACE || code === TAB || (isLenient && code > LINE_FEED && code <= FORM_FEED);
}

/** Where a value ends, without its comment and trailing white space. For Google a NUL ends the line too. */
export function endOfValue(text: string, from: number, to: number, dialect: Dialect): number {
  const { isLenient } = TRAITS[dialect];
  let end = from;
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    if (code === HASH || (code === 0 && isLenient)) break;
    if (!isSpace(code, isLenient)) end = at + 1;
  }
  return end;
}
