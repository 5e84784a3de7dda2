import type { Dialect } from '../model/robots-txt.ts';
import { SIZE_LIMIT } from './codes.ts';

/** All that sets one way of reading a file apart from another. docs/reading.md has the same table. */
export interface Traits {
  /** Reads misspelt fields, lines without a colon, and a broken byte order mark. */
  readonly isLenient: boolean;
  /** The bytes of a line that are kept. */
  readonly lineLimit: number;
  /** A file over the size limit counts as no file, where others read its start. */
  readonly dropsLongFile: boolean;
  /** The part of a User-agent value that is the name. */
  readonly token: RegExp;
  /** The whole value is a name too, as in "Sogou web spider". */
  readonly readsWholeName: boolean;
  /** The lines that end a run of names, beside Allow and Disallow. */
  readonly endsNames: RegExp | null;
  /** `%7E` is `~`, and `:` in a query is `%3A`. */
  readonly decodesEscapes: boolean;
  /** `Allow: /dir/index.html` opens `/dir/` too. */
  readonly indexOpensFolder: boolean;
  /** `*` and a final `$` add to a rule's length. */
  readonly countsWildcards: boolean;
  /** An empty Disallow counts as `Allow: /`. */
  readonly emptyDisallowAllows: boolean;
  /** Known from others' tests and not from the vendor, so a verdict that departs from the standard is assumed. */
  readonly isReported: boolean;
}

/** Google keeps this many bytes of a line. */
export const GOOGLE_LINE_LIMIT = 16_663;

const STANDARD: Traits = {
  isLenient: false,
  lineLimit: SIZE_LIMIT,
  dropsLongFile: false,
  token: /^[\w.-]*/,
  readsWholeName: true,
  endsNames: null,
  decodesEscapes: true,
  indexOpensFolder: false,
  countsWildcards: true,
  emptyDisallowAllows: false,
  isReported: false,
};

/** Where nothing is known of Bing or Yandex, they are taken to follow the standard. */
export const TRAITS: Record<Dialect, Traits> = {
  rfc9309: STANDARD,
  google: {
    ...STANDARD,
    isLenient: true,
    lineLimit: GOOGLE_LINE_LIMIT,
    token: /^[A-Za-z_-]*/,
    readsWholeName: false,
    decodesEscapes: false,
    indexOpensFolder: true,
  },
  bing: {
    ...STANDARD,
    // Any field, known to Bing or not.
    endsNames: /^[^#:]+:/,
    isReported: true,
  },
  yandex: {
    ...STANDARD,
    dropsLongFile: true,
    // "Yandex extra" does not name Yandex.
    token: /^[\w.-]*(?![\w. \t-])/,
    // Any line, even a blank one.
    endsNames: /^/,
    countsWildcards: false,
    emptyDisallowAllows: true,
    isReported: true,
  },
};

/** For a name that the registry lacks. Files often address Bing and Yandex by an old name or a family's. */
export function dialectOfName(name: string): Dialect {
  if (/^yandex/i.test(name)) return 'yandex';
  return /^(?:msnbot|bingpreview)/i.test(name) ? 'bing' : 'rfc9309';
}
