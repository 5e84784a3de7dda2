import { OutOfBudget } from '../../compare/budget.ts';
import { Reading } from '../../compare/reading.ts';
import type { RobotsInput } from '../../core/source.ts';
import { assertRobotsFile } from '../../edit/input-checks.ts';
import type { Catalog } from '../../messages/catalog.ts';
import { en } from '../../messages/en/index.ts';
import { policyError } from '../../messages/en/policy-errors.ts';
import type { ServerTarget } from '../../model/server-rules.ts';
import { type Coverage, coverageOf } from './coverage.ts';
import { snippet } from './snippets.ts';

export const SERVER_TARGETS: readonly ServerTarget[] = ['nginx', 'apache', 'caddy'];

export interface ServerRules extends Coverage {
  target: ServerTarget;
  /** The snippet to include in the site's own block. */
  text: string;
}

/** Server rules that refuse the AI crawlers that a robots.txt shuts out of the whole site. */
export function exportServerRules(input: RobotsInput, target: ServerTarget): ServerRules {
  if (!SERVER_TARGETS.includes(target))
    throw new TypeError(`The target must be one of ${SERVER_TARGETS.join(', ')}, not "${target}".`);
  assertRobotsFile(input);
  try {
    const coverage = coverageOf(new Reading(input));
    return { target, text: snippet(target, coverage.refused), ...coverage };
  } catch (error) {
    throw error instanceof OutOfBudget ? policyError('export-not-proved', {}) : error;
  }
}

/** Who is refused, who is left out and why, and which rules are not enforced: one sentence or two for each. */
export function describeServerRules({ refused, leftOut, notEnforced }: Coverage, catalog: Catalog = en): string[] {
  const words = catalog.serverRules;
  return [
    refused.length === 0 ? words.nobodyRefused : words.refused(refused),
    ...leftOut.map(({ reason, agents }) => words.leftOut[reason](agents)),
    ...notEnforced.map(({ kind, lines }) => words.notEnforced[kind](lines)),
  ];
}
