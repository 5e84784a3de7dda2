import { LogError } from '../../messages/en/log-errors.ts';
import { FIELDS, type Field, type Format, requestOf, type Values } from './format.ts';
import { ABORTED } from './request.ts';

export type Entry = Record<string, unknown>;

/** Where each field is: a key, or keys joined by dots. Of several places, the first that is there counts. */
export type FieldPlaces = { readonly [Name in Field]?: string | readonly string[] };

/** A format of JSON, as data. */
export interface JsonFormat {
  name: string;
  recognises(entry: Entry): boolean;
  fields: FieldPlaces;
  /** Makes up for the vendor's habits. */
  adjust?(values: Values, entry: Entry): Values | 'no-request' | null;
  /** Whether the server hung up on purpose. */
  isAborted?(entry: Entry): boolean;
}

type Getter = (entry: Entry) => string | undefined;

/** The other names that people try. */
const FIELD_NAMES: Record<string, Field> = {
  ...Object.fromEntries(FIELDS.map((field) => [field.toLowerCase(), field])),
  useragent: 'ua',
  agent: 'ua',
  ip: 'client',
  address: 'client',
  referer: 'referrer',
  timestamp: 'time',
  url: 'path',
  uri: 'path',
  request: 'path',
  size: 'bytes',
};

export function parseEntry(line: string): Entry | null {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

export function isEntry(value: unknown): value is Entry {
  return typeof value === 'object' && value !== null;
}

/** A list stands for its first item, as with a header. */
function textOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return String(value);
  if (Array.isArray(value)) return textOf(value[0]) ?? '';
  return value === null ? '' : undefined;
}

function getter(place: string): Getter {
  const keys = place.replace(/\[(\d+)\]/g, '.$1').split('.');
  if (keys.length === 1) return (entry) => textOf(entry[place]);
  return (entry) => {
    let value: unknown = entry;
    for (const key of keys) value = isEntry(value) ? value[key] : undefined;
    // Some loggers put dots in their keys.
    return textOf(value === undefined ? entry[place] : value);
  };
}

/** The places that the user named, which come before those of any format. */
export class OwnFields {
  readonly getters: [Field, Getter][] = [];
  /** Places that no entry has had so far. A slip in one would else leave its field empty in silence. */
  readonly unmet = new Set<string>();

  constructor(places: Readonly<Record<string, string>> = {}) {
    for (const [name, place] of Object.entries(places)) {
      const key = name.toLowerCase().replace(/[-_]/g, '');
      // No report needs the method, but a user who maps every field is not wrong.
      if (key === 'method') continue;
      const field = Object.hasOwn(FIELD_NAMES, key) ? FIELD_NAMES[key] : undefined;
      if (field === undefined) throw new LogError('log-unknown-field', { name, fields: [...FIELDS] });
      this.unmet.add(place);
      this.getters.push([field, this.watched(place)]);
    }
  }

  private watched(place: string): Getter {
    const get = getter(place);
    return (entry) => {
      const value = get(entry);
      if (value !== undefined) this.unmet.delete(place);
      return value;
    };
  }
}

export function entryFormat(format: JsonFormat, own: OwnFields): Format<Entry> {
  const { name, recognises, fields, adjust, isAborted } = format;
  const usual = FIELDS.flatMap((field) => [fields[field] ?? []].flat().map((place) => [field, getter(place)] as const));
  const getters = [...own.getters, ...usual];
  return {
    name,
    read(entry) {
      if (!recognises(entry)) return null;
      const found: Values = {};
      for (const [field, get] of getters) found[field] ??= get(entry);
      const values = adjust === undefined ? found : adjust(found, entry);
      if (values === null || values === 'no-request') return values;
      const reading = requestOf(values);
      if (typeof reading !== 'string' && isAborted?.(entry)) reading.status = ABORTED;
      return reading;
    },
  };
}
