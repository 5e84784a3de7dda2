import type { LineReading } from './request.ts';

type Fields = Record<string, unknown>;

export interface JsonFormat {
  name: string;
  /** Null for an entry of another format. */
  read(entry: Fields): LineReading | null;
}

export const fieldsOf = (value: unknown): Fields =>
  typeof value === 'object' && value !== null ? (value as Fields) : {};

export function textOf(value: unknown): string {
  const first = Array.isArray(value) ? value[0] : value;
  return typeof first === 'string' ? first : '';
}

/** A whole number, which an export may have turned into text. NaN for anything else. */
export function countOf(value: unknown): number {
  const amount = typeof value === 'string' && value !== '' ? Number(value) : value;
  return Number.isSafeInteger(amount) && (amount as number) >= 0 ? (amount as number) : Number.NaN;
}

export function parseEntry(line: string): Fields {
  try {
    return JSON.parse(line);
  } catch {
    return {};
  }
}
