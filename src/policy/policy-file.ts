import { losslessText } from '../core/file-format.ts';
import { policyError } from '../messages/en/policy-errors.ts';
import { suggest } from '../messages/suggest.ts';
import type { Policy } from './schema.ts';
import { validatePolicy } from './validate.ts';

const ROBOTS_LINE = /^[ \t]*(?:user-agent|disallow|allow|sitemap)[ \t]*:/im;
/** In valid JSON: a brace, or a string with the colon that makes it a key. */
const BRACE_OR_STRING = /[{}]|("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g;

/** Reads a policy file's JSON. */
export function parsePolicy(input: string | Uint8Array): Policy {
  const text = losslessText(input)?.replace(/^\uFEFF/, '');
  if (text === undefined || text.includes('\0')) throw policyError('policy-not-utf-8', {});
  const value = readJson(text);
  assertKeysDiffer(text);
  return validatePolicy(value, suggest);
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.trimStart().startsWith('{') && ROBOTS_LINE.test(text)) throw policyError('policy-is-robots-txt', {});
    const detail = (error as Error).message
      .replace(/at position (\d+).*/, (_, position) => `on line ${lineAt(text, Number(position))}`)
      .replace(/\s+/g, ' ');
    throw policyError('policy-not-json', { detail });
  }
}

function lineAt(text: string, position: number): number {
  return text.slice(0, position).split('\n').length;
}

/** `JSON.parse` keeps the last of two equal keys, and says nothing. */
function assertKeysDiffer(json: string): void {
  const openObjects: Set<string>[] = [];
  for (const { 0: token, 1: quoted = '', 2: colon, index } of json.matchAll(BRACE_OR_STRING)) {
    if (token === '{') openObjects.push(new Set());
    if (token === '}') openObjects.pop();
    if (colon === undefined) continue;
    const key: string = JSON.parse(quoted);
    if (openObjects.at(-1)?.has(key)) {
      throw policyError('policy-repeated-key', { key, line: lineAt(json, index) });
    }
    openObjects.at(-1)?.add(key);
  }
}

/** The text of a policy file. */
export function policyJson(policy: Policy): string {
  return `${JSON.stringify(tidyPolicy(policy), null, 2)}\n`;
}

/** The same policy as one would write it: the presets first, and no key that says nothing. */
export function tidyPolicy({ $schema, version, presets, ...rest }: Policy): Policy {
  return JSON.parse(JSON.stringify({ $schema, version, presets, ...rest }), tidyValue);
}

function tidyValue(key: string, value: unknown): unknown {
  if (key === 'contentSignal' && Object.keys(value as object).length === 0) return undefined;
  if (!Array.isArray(value)) return value;
  const filled = value.filter((item) => typeof item !== 'string' || item.trim() !== '');
  return filled.length === 0 ? undefined : filled;
}
