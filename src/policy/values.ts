import { namesInValue } from '../core/outline.ts';
import {
  absoluteSitemap,
  escapePattern,
  isAbsoluteUrl,
  isRooted,
  rooted,
  splitPathList,
} from '../core/typed-values.ts';
import { intendedName } from '../crawlers/former-names.ts';
import { findCrawler } from '../crawlers/registry.ts';
import type { PathFault } from '../messages/en/policy.ts';
import { policyFinding } from '../messages/en/policy.ts';
import type { Finding } from '../model/finding.ts';
import { DIALECTS } from '../model/robots-txt.ts';

const LONGEST_VALUE = 2000;
const CONTROL_CHARACTER = /[\p{Cc}\u2028\u2029]/u;
const PADDING = /[\s\u200B\u200E\u200F\u2060]/;
const NAME = /^[\w.-]+(?: [\w.-]+)*$/;

/** Returns the value as it may be written, or null after reporting why it may not. */
type Cleaner = (value: string, key: string, findings: Finding[]) => string | null;

/** The values of one list that are safe to write, each once. Blank ones are passed over. */
export function cleanList(
  values: readonly string[] | undefined,
  key: string,
  clean: Cleaner,
  findings: Finding[],
): string[] {
  const cleaned = (values ?? []).map((typed, index) => {
    const value = withoutPadding(typed);
    return value === '' ? null : clean(value, `${key}.${index}`, findings);
  });
  return [...new Set(cleaned.filter((value) => value !== null))];
}

function withoutPadding(text: string): string {
  let [from, to] = [0, text.length];
  while (from < to && PADDING.test(text.charAt(from))) from++;
  while (to > from && PADDING.test(text.charAt(to - 1))) to--;
  return text.slice(from, to);
}

export const cleanPath: Cleaner = (value, key, findings) => {
  const fault = pathFault(value, key);
  if (fault !== null) {
    findings.push(policyFinding('path-left-out', 'error', null, { key, value, ...fault }));
    return null;
  }
  // A name pasted from a Mac's file list has its accents apart, and links have them joined.
  const written = escapePattern(value.normalize('NFC'));
  if (value.includes('#')) findings.push(policyFinding('path-has-fragment', 'warning', null, { key, value, written }));
  return written;
};

function pathFault(value: string, key: string): { cause: PathFault; suggestions: string[] } | null {
  if (escapePattern(value).length > LONGEST_VALUE) return { cause: 'too-long', suggestions: [] };
  if (CONTROL_CHARACTER.test(value)) return { cause: 'control-character', suggestions: [] };
  // A whole line, pasted from a robots.txt, has a correction only in the list that its field stands for.
  const [, field, path = ''] = /^((?:dis)?allow|user-agent|sitemap|crawl-delay) ?: *(.*)$/i.exec(value) ?? [];
  if (field !== undefined) {
    const isThisList = key.split('.').at(-2) === field.toLowerCase();
    return { cause: 'not-rooted', suggestions: isThisList && isRooted(path) ? [path] : [] };
  }
  const list = splitPathList(value);
  if (list !== null) return { cause: 'list', suggestions: list.map(rooted) };
  return isRooted(value) ? null : { cause: 'not-rooted', suggestions: [rooted(value)].filter((path) => path !== '/') };
}

export const cleanName: Cleaner = (value, key, findings) => {
  const registered = findCrawler(value);
  if (registered !== undefined || value === '*') return registered?.token ?? value;
  const readAs = DIALECTS.flatMap((dialect) => namesInValue(value, dialect)).flatMap((name) => findCrawler(name) ?? []);
  if (value.length <= LONGEST_VALUE && NAME.test(value) && readAs.length === 0) return value;
  const intended = intendedName(value);
  const parts = intended === null ? value.split(/[\s,;/]+/) : [intended];
  const suggestions = parts.flatMap((part) => findCrawler(part)?.token ?? []);
  findings.push(policyFinding('name-left-out', 'error', null, { key, value, suggestions }));
  return null;
};

export const cleanSitemap: Cleaner = (value, key, findings) => {
  if (value.length <= LONGEST_VALUE && isAbsoluteUrl(value)) return new URL(value).href.replace(/#.*/, '');
  findings.push(policyFinding('sitemap-left-out', 'error', null, { key, value, suggestion: absoluteSitemap(value) }));
  return null;
};
