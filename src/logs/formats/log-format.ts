import { LogError } from '../../messages/en/log-errors.ts';
import { FIELDS, type Field, type Format, patternFormat, QUOTED } from './format.ts';
import { nginxJson } from './nginx-json.ts';

const VARIABLE = /\$(\w+|\{\w+\})/;
const DIRECTIVE = /^log_format\s+\S+\s+(?:escape=\w+\s+)?/;
const STRING = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"/gs;
const WHOLE_URL = /\$scheme:\/\/\$(?:host|http_host|server_name)\$request_uri/;
const ESCAPES: Record<string, string> = { t: '\t', n: '' };
/** The fields that a report needs, each with its usual variable. */
const NEEDED: Partial<Record<Field, string>> = {
  time: '$time_local',
  path: '$request',
  status: '$status',
  ua: '$http_user_agent',
};
/** Variables that hold a list such as `502, 200 : 200`. */
const LIST = /^upstream_|forwarded_for$/;

const places: Partial<Record<Field, readonly string[]>> = nginxJson.fields;

/** The format itself, out of what may be a whole directive as it stands in nginx.conf. */
function templateOf(typed: string): string {
  const text = typed.trim();
  const isQuoted = DIRECTIVE.test(text) || /^'.*';?$/s.test(text);
  const template = isQuoted ? [...text.matchAll(STRING)].map(([, single, double]) => single ?? double).join('') : text;
  return template.replace(/\\([tn"'\\])/g, (_, character: string) => ESCAPES[character] ?? character).trim();
}

const escaped = (literal: string): string => literal.replace(/[^\w ]/g, '\\$&');

/** What a variable matches, given the character that follows it. */
function valuePattern(variable: string, next: string): string {
  if (next === '"') return QUOTED;
  if (variable === 'time_local') return String.raw`\S+ [+-]\d{4}`;
  if (variable === 'status') return String.raw`\d+`;
  if (next === '') return '.*';
  if (next !== ' ') return `[^${escaped(next)}]*`;
  if (variable === 'request') return String.raw`\S+(?: \S+ HTTP/\S+)?`;
  if (variable === 'http_user_agent') return '.*?';
  return LIST.test(variable) ? '[^ ,]*(?:(?:, ?| : )[^ ,]+)*' : '[^ ]*';
}

/** The format that an nginx `log_format` describes. Throws if it lacks a field that a report needs. */
export function ownFormat(logFormat: string): Format<string> {
  // Literals and variables alternate.
  const pieces = templateOf(logFormat)
    .replace(WHOLE_URL, '$$url')
    .split(VARIABLE)
    .map((piece, at) => (at % 2 === 0 ? piece : piece.replace(/[{}]/g, '')));
  const fieldAt = new Map<number, Field>();
  for (const field of FIELDS) {
    const found = (places[field] ?? []).map((name) => pieces.findIndex((piece, at) => at % 2 === 1 && piece === name));
    const at = found.find((index) => index >= 0);
    if (at !== undefined) fieldAt.set(at, field);
    else if (NEEDED[field] !== undefined) throw new LogError('log-format-incomplete', { variable: NEEDED[field] });
  }
  const parts = pieces.map((piece, at) => {
    if (at % 2 === 0) return escaped(piece);
    // Variables with nothing between them, such as `$uri$is_args$args`, are read as the first.
    const isJoined = at > 1 && pieces[at - 1] === '';
    const pattern = isJoined ? '' : valuePattern(piece, nextCharacter(pieces, at));
    return fieldAt.has(at) ? `(?<${fieldAt.get(at)}>${pattern})` : pattern;
  });
  return patternFormat('log-format', parts);
}

function nextCharacter(pieces: readonly string[], after: number): string {
  return pieces.find((piece, at) => at > after && at % 2 === 0 && piece !== '')?.[0] ?? '';
}
