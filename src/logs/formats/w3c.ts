import { cloudfront } from './cloudfront.ts';
import { FIELDS, type Field, type Format, type LineReading, requestOf, type Values } from './format.ts';
import type { FieldPlaces } from './json.ts';

interface Vendor {
  name: string;
  fields: FieldPlaces;
  adjust(values: Values): Values;
}

/** IIS writes `+` for a space in a header, and logs the path decoded. */
const iis: Vendor = {
  name: 'iis',
  fields: { ...cloudfront.fields, host: ['cs-host', 'cs(Host)'] },
  adjust: (values) => ({
    ...values,
    path: values.path && encodeURI(values.path),
    forwardedFor: values.forwardedFor?.replaceAll('+', ' '),
    ua: values.ua?.replace(/\+(?!https?:)/g, ' '),
  }),
};

const DIRECTIVE = /^#(?:Version|Fields|Software|Date|Start-Date|End-Date|Remark):/;

/** The W3C extended format. A `#Fields` line names the columns of the rows below it, and may come again with others. */
export class W3cFormat implements Format<string> {
  private vendor = iis;
  private width = 0;
  private columns: [Field, number][] = [];

  get name(): string {
    return this.vendor.name;
  }

  read(line: string): LineReading | null {
    if (line.startsWith('#Fields:')) this.readHeader(line.toLowerCase().split(/\s+/).slice(1));
    if (line.startsWith('#')) return DIRECTIVE.test(line) ? 'no-request' : null;
    if (this.width === 0) return null;
    const cells = line.split(line.includes('\t') ? '\t' : ' ');
    if (cells.length !== this.width) return null;
    const values: Values = {};
    for (const [field, column] of this.columns) values[field] ??= cells[column];
    return requestOf(this.vendor.adjust(values));
  }

  private readHeader(titles: readonly string[]): void {
    this.vendor = titles.some((title) => /^x-(?:edge-|host-header)/.test(title)) ? cloudfront : iis;
    this.width = titles.length;
    this.columns = [];
    for (const field of FIELDS) {
      for (const title of [this.vendor.fields[field] ?? []].flat()) {
        const column = titles.indexOf(title.toLowerCase());
        if (column >= 0) this.columns.push([field, column]);
      }
    }
  }
}
