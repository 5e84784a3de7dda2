import type { Catalog, FindingArgs } from './catalog.ts';
import { en } from './en/index.ts';

/** `error`: does not do what its author meant. `warning`: may be deliberate, and has a cost. `info`: tidiness. */
export type Severity = 'error' | 'warning' | 'info';
export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info'];

export type FindingCode = keyof FindingArgs;

export interface FindingOf<Code extends FindingCode> {
  code: Code;
  severity: Severity;
  /** Counted from 1. Null where the finding is about no one line. */
  line: number | null;
  /** The problem and its remedy, in English. */
  message: string;
  args: FindingArgs[Code];
}

export type Finding = { [Code in FindingCode]: FindingOf<Code> }[FindingCode];

export interface FindingText {
  title: string;
  problem: string;
  remedy: string;
}

export function describeFinding<Code extends FindingCode>(
  { code, args }: Pick<FindingOf<Code>, 'code' | 'args'>,
  catalog: Catalog = en,
): FindingText {
  const wording = catalog.findings[code];
  return { title: wording.title, problem: wording.problem(args), remedy: wording.remedy(args) };
}

export function finding<Code extends FindingCode>(
  code: Code,
  severity: Severity,
  line: number | null,
  args: FindingArgs[Code],
): Finding {
  const { problem, remedy } = describeFinding({ code, args });
  return { code, severity, line, message: `${problem} ${remedy}`, args } as Finding;
}

export function isAtLeast(severity: Severity, level: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(level);
}

/** Orders findings from the gravest down, and by line within a severity. */
export function gravestFirst(a: Finding, b: Finding): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || (a.line ?? 0) - (b.line ?? 0);
}
