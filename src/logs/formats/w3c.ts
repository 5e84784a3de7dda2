import { cloudfront } from './cloudfront.ts';
import { FIELDS, type Field, type Format, type LineReading, requestOf, type Values } from './format.ts';
import type { FieldPlaces } from './json.ts';

interface Vendor {
  name: string;
  fields: FieldPlaces;
  adjust(values: Values): Values;
}

/** IIS writes `+` for a space in a header, and logs the path decoded. Its Advanced Logging quotes headers instead. */
const iis: Vendor = {
  name: 'iis',
  fields: {
    ...cloudfront.fields,
    date: ['date', 'date-local'],
    time: ['time', 'time-local'],
    forwardedFor: ['x-forwarded-for', 'cs(X-Forwarded-For)'],
    host: ['cs-host', 'cs(Host)'],
  },
  adjust(values) {
    const { path, forwardedFor, ua } = values;
    return Object.assign(values, {
      path: path && encodeURI(path),
      forwardedFor: forwardedFor?.replaceAll('+', ' '),
      ua: ua?.includes(' ') ? ua : ua?.replaceAll('+', ' ').replace('  http', ' +http'),
    });
  },
};

const DIRECTIVE = /^#(?:Version|Fields|Software|Date|Start-Date|End-Date|Remark):/;
/** Columns that CloudFront never has. */
const IIS_TITLE = /^(?:s-|cs-(?:host|username|version)$|sc-(?:substatus|win32-status)$)|-local$/;
/** Quotes inside a quoted cell are not always doubled, so only a single one before a space ends it. */
const CELL = /"(?:[^"]+|""|"(?=\S))*"?|\S+/g;

/** Where one vendor has its fields under a `#Fields` line. */
class Columns {
  readonly vendor: Vendor;
  private readonly count: number;
  private readonly places: { field: Field; column: number }[];

  constructor(vendor: Vendor, titles: readonly string[]) {
    this.vendor = vendor;
    this.count = titles.length;
    this.places = FIELDS.flatMap((field) => {
      const columns = [vendor.fields[field] ?? []].flat().map((title) => titles.indexOf(title.toLowerCase()));
      const column = columns.find((found) => found >= 0);
      return column === undefined ? [] : [{ field, column }];
    });
  }

  read(line: string, separator: string): LineReading | null {
    const plain = line.split(separator);
    // A visitor can send a stray quote, so quotes count only where the row does not fit without them.
    const cells = plain.length === this.count ? plain : line.match(CELL);
    if (cells?.length !== this.count) return null;
    const values: Values = {};
    for (const { field, column } of this.places) values[field] = unquoted(cells[column] as string);
    return requestOf(this.vendor.adjust(values));
  }
}

function unquoted(cell: string): string {
  return cell[0] === '"' && cell.endsWith('"') ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

/** The W3C extended format. A `#Fields` line names the columns of the rows below it, and may come again with others. */
export class W3cFormat implements Format<string> {
  name = 'w3c';
  /** The columns that an owner chose may not tell the vendor, but CloudFront puts tabs between cells, and IIS spaces. */
  private columns: { spaced: Columns; tabbed: Columns } | null = null;

  read(line: string): LineReading | null {
    if (line.startsWith('#')) return this.readDirective(line);
    if (this.columns === null) return null;
    const hasTabs = line.includes('\t');
    const columns = hasTabs ? this.columns.tabbed : this.columns.spaced;
    this.name = columns.vendor.name;
    return columns.read(line, hasTabs ? '\t' : ' ');
  }

  private readDirective(line: string): LineReading | null {
    if (line.startsWith('#Fields:')) {
      const titles = line.slice('#Fields:'.length).trim().toLowerCase().split(/\s+/);
      const spaced = new Columns(iis, titles);
      const isIis =
        titles.some((title) => IIS_TITLE.test(title)) && !titles.some((title) => title.startsWith('x-edge-'));
      this.columns = { spaced, tabbed: isIis ? spaced : new Columns(cloudfront, titles) };
    }
    return DIRECTIVE.test(line) ? 'no-request' : null;
  }
}
