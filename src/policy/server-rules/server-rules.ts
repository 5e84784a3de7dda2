import { OutOfBudget } from '../../compare/budget.ts';
import { Reading } from '../../compare/reading.ts';
import type { RobotsInput } from '../../core/source.ts';
import { assertRobotsFile } from '../../edit/input-checks.ts';
import type { Catalog } from '../../messages/catalog.ts';
import { en } from '../../messages/en/index.ts';
import { policyError } from '../../messages/en/policy-errors.ts';
import type { Coverage, ServerTarget } from '../../model/server-rules.ts';
import { cloudflareRule, EXPRESSION_START } from './cloudflare.ts';
import { coverageOf } from './coverage.ts';
import { isSnippet, snippet } from './snippets.ts';

export const SERVER_TARGETS: readonly ServerTarget[] = ['nginx', 'apache', 'caddy', 'cloudflare'];

export interface ServerRules extends Coverage {
  target: ServerTarget;
  /** The snippet to include in the site's own block, or Cloudflare's expression. */
  text: string;
}

/** Server rules that refuse the AI crawlers that a robots.txt shuts out. */
export function exportServerRules(input: RobotsInput, target: ServerTarget): ServerRules {
  if (!SERVER_TARGETS.includes(target))
    throw new TypeError(`The target must be one of ${SERVER_TARGETS.join(', ')}, not "${target}".`);
  assertRobotsFile(input);
  try {
    const reading = new Reading(input);
    const coverage = coverageOf(reading);
    if (target === 'cloudflare') return { target, ...cloudflareRule(reading, coverage) };
    return { target, text: snippet(target, coverage.refused), ...coverage };
  } catch (error) {
    throw error instanceof OutOfBudget ? policyError('export-not-proved', {}) : error;
  }
}

/** Whether a file holds exported rules and nothing else, so that saving over it loses nothing. */
export function isExported(input: RobotsInput): boolean {
  const decoded = typeof input === 'string' ? input : new TextDecoder().decode(input);
  const text = decoded.replaceAll('\r\n', '\n').trim();
  return isSnippet(text) || (text.startsWith(EXPRESSION_START) && !text.includes('\n'));
}

/** Who is refused, who is left out and why, and which rules are not enforced: one sentence or two for each. */
export function describeServerRules(rules: Coverage, catalog: Catalog = en): string[] {
  const { refused, partlyRefused, leftOut, notEnforced } = rules;
  const words = catalog.serverRules;
  const refusals = [
    ...(refused.length === 0 ? [] : [words.refused(refused)]),
    ...(partlyRefused.length === 0 ? [] : [words.partlyRefused(partlyRefused)]),
  ];
  return [
    ...(refusals.length === 0 ? [words.nobodyRefused] : refusals),
    ...leftOut.map(({ reason, agents }) => words.leftOut[reason](agents)),
    ...notEnforced.map(({ kind, lines }) => words.notEnforced[kind](lines)),
  ];
}
