import { crawlerSummaries } from '../crawlers/summaries.ts';
import { policyError } from '../messages/en/policy-errors.ts';
import { suggest } from '../messages/suggest.ts';
import type { Selector } from './schema.ts';

/** The registered names that a group or an expectation takes in by purpose or by operator. */
export function registeredNames({ purposes = [], operators = [] }: Selector): string[] {
  if (purposes.length + operators.length === 0) return [];
  const chosen = operators.map(registeredOperator);
  return crawlerSummaries
    .filter(({ purpose, operator }) => purposes.includes(purpose) || chosen.includes(operator))
    .map(({ token }) => token);
}

export function selectsNobody({ agents = [], purposes = [], operators = [] }: Selector): boolean {
  return [...agents, ...purposes, ...operators].every((value) => value.trim() === '');
}

function registeredOperator(name: string): string {
  const known = crawlerSummaries.map(({ operator }) => operator).filter((operator) => operator !== 'Unknown');
  const operator = known.find((candidate) => candidate.toLowerCase() === name.trim().toLowerCase());
  if (operator === undefined) throw policyError('unknown-operator', { name, suggestion: suggest(name, known) });
  return operator;
}
