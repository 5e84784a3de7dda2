import { cloudfront } from './cloudfront.ts';
import { FIELDS, type Field, type Format, type LineReading, patternFormat, type Values } from './format.ts';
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
  adjust(values) {
    const { path, forwardedFor, ua } = values;
    return Object.assign(values, {
      path: path && encodeURI(path),
      forwardedFor: forwardedFor?.replaceAll('+', ' '),
      ua: ua?.replaceAll('+', ' ').replace('  http', ' +http'),
    });
  },
};

const DIRECTIVE = /^#(?:Version|Fields|Software|Date|Start-Date|End-Date|Remark):/;

function rowFormat(header: string): Format<string> {
  const titles = header.toLowerCase().split(/\s+/).slice(1);
  const vendor: Vendor = titles.some((title) => /^x-(?:edge-|host-header)/.test(title)) ? cloudfront : iis;
  const fieldAt = new Map<number, Field>();
  for (const field of FIELDS) {
    const columns = [vendor.fields[field] ?? []].flat().map((title) => titles.indexOf(title.toLowerCase()));
    fieldAt.set(columns.find((column) => column >= 0) ?? -1, field);
  }
  const [cell, separator] = vendor === iis ? ['[^ \t]*', '[ \t]'] : ['[^\t]*', '\t'];
  const cells = titles.map((_, column) => (fieldAt.has(column) ? `(?<${fieldAt.get(column)}>${cell})` : cell));
  return patternFormat(vendor.name, [cells.join(separator), '$'], vendor.adjust);
}

/** The W3C extended format. A `#Fields` line names the columns of the rows below it, and may come again with others. */
export class W3cFormat implements Format<string> {
  private rows: Format<string> | null = null;

  get name(): string {
    return this.rows?.name ?? 'w3c';
  }

  read(line: string): LineReading | null {
    if (!line.startsWith('#')) return this.rows?.read(line) ?? null;
    if (line.startsWith('#Fields:')) this.rows = rowFormat(line);
    return DIRECTIVE.test(line) ? 'no-request' : null;
  }
}
