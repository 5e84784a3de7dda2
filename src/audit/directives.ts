import { findCrawler } from '../crawlers/registry.ts';
import type { DirectivePlace } from '../model/audit-verdicts.ts';

/** A rule from X-Robots-Tag or a robots meta tag. */
export interface Directive {
  rule: 'noindex' | 'nosnippet';
  /** Null for all crawlers. */
  token: string | null;
  place: DirectivePlace;
}

/** Rules that take a value, whose colon marks no crawler. */
const WITH_VALUE = /^(?:max-[a-z-]+|unavailable_after|ai-training|ai-grounding)$/;

function rulesIn(list: string): Directive['rule'][] {
  const words = list.replace(/\s*:\s*/g, ':').split(/[\s,;]+/);
  const rules: Directive['rule'][] = words.includes('noindex') || words.includes('none') ? ['noindex'] : [];
  return words.includes('nosnippet') || words.includes('max-snippet:0') ? [...rules, 'nosnippet'] : rules;
}

function directives(name: string, list: string, place: DirectivePlace): Directive[] {
  const token = name === 'robots' ? null : findCrawler(name)?.token;
  return token === undefined ? [] : rulesIn(list).map((rule) => ({ rule, token, place }));
}

const LONGEST_VALUE = 2000;
const tidy = (text: string): string => text.slice(0, LONGEST_VALUE).trim().toLowerCase();

export function metaDirectives(name: string, content: string): Directive[] {
  return directives(tidy(name), tidy(content), 'meta');
}

/** A crawler's name holds until the next name, or the end of that header line. */
export function headerDirectives(lines: string | string[] = []): Directive[] {
  return [lines].flat().flatMap((line) => {
    let name = 'robots';
    return tidy(line)
      .split(',')
      .flatMap((item) => {
        const [, prefix, rest = ''] = /^\s*([a-z][\w.-]*)\s*:(.*)$/.exec(item) ?? [];
        if (prefix === undefined || WITH_VALUE.test(prefix)) return directives(name, item, 'header');
        name = prefix;
        return directives(name, rest, 'header');
      });
  });
}
