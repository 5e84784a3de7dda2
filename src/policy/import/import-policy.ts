import { OutOfBudget } from '../../compare/budget.ts';
import { type Comparison, compare } from '../../compare/compare.ts';
import { Reading } from '../../compare/reading.ts';
import { type Agent, identify } from '../../core/agent.ts';
import { licenses } from '../../core/records.ts';
import { type RobotsInput, Source } from '../../core/source.ts';
import { assertRobotsFile } from '../../edit/input-checks.ts';
import { lint } from '../../lint/lint.ts';
import { type ImportErrorArgs, type ImportObstacle, importError } from '../../messages/en/policy-import.ts';
import { RobotsproofError } from '../../messages/error.ts';
import type { DecidingRule, OtherChange } from '../../model/change.ts';
import type { Finding } from '../../model/finding.ts';
import { tidyPolicy } from '../policy-file.ts';
import type { Policy } from '../schema.ts';
import { writtenAddress, writtenName } from '../values.ts';
import { writePolicy } from '../write.ts';
import { draftRules } from './draft.ts';
import { type LeftOutLine, leftOutLines } from './left-out.ts';
import { SHORTENINGS } from './shorten.ts';

export interface ImportedPolicy {
  policy: Policy;
  /** The lines that the policy does not hold. None of them decides whether a crawler may fetch a URL. */
  leftOut: LeftOutLine[];
  /** What `lint` finds in the file. */
  findings: Finding[];
}

/** Makes a policy that is proved to give every crawler the access that a robots.txt gives. Throws if none is. */
export function importPolicy(input: RobotsInput): ImportedPolicy {
  assertRobotsFile(input);
  if (new Source(input).isCut) throw importError('import-too-large', {});
  try {
    const { policy, leftOut } = provedDraft(new Reading(input), input);
    return { policy: shortened(policy), leftOut, findings: lint(input) };
  } catch (error) {
    throw error instanceof OutOfBudget ? importError('import-not-proved', {}) : error;
  }
}

/** Starts with the names in the file, and adds those who turn out to read it otherwise than they read the draft. */
function provedDraft(file: Reading, input: RobotsInput): Omit<ImportedPolicy, 'findings'> {
  const agents = namedAgents(file);
  for (;;) {
    const policy = withContentUsage(draft(file, [...agents.values()]), file, input);
    const leftOut = leftOutLines(file, policy, [...agents.values()]);
    const comparison = compare(input, writePolicy(policy).text);
    const differences = unexplained(comparison, leftOut);
    const changed = new Set(differences.flatMap((difference) => difference.agents));
    const missing = file.agents.filter(
      ({ name }) => changed.has(name) && isWritable(name) && !agents.has(name.toLowerCase()),
    );
    for (const agent of missing) agents.set(agent.name.toLowerCase(), agent);
    if (missing.length > 0) continue;
    if (differences[0] !== undefined) throw importError('import-differs', differences[0]);
    if (!comparison.complete) throw importError('import-not-proved', {});
    return { policy, leftOut };
  }
}

/** Every change of access, and each other change that no left-out line accounts for. */
function unexplained(
  { changes, other }: Comparison,
  leftOut: readonly LeftOutLine[],
): ImportErrorArgs['import-differs'][] {
  const leftOutFields = new Set(leftOut.map(({ text }) => /^[\w-]*/.exec(text.toLowerCase())?.[0]));
  // A sitemap that is kept can differ only in its escapes.
  const isExplained = ({ kind }: OtherChange): boolean => kind === 'sitemap' || leftOutFields.has(kind);
  return [
    ...changes.map(({ agents, path, beforeRule }) => ({
      cause: causeOf(agents, beforeRule, leftOut),
      agents,
      path,
      line: beforeRule?.lines[0] ?? null,
    })),
    ...other
      .filter((change) => !isExplained(change))
      .map(({ agents }) => ({ cause: causeOf(agents, null, leftOut), agents, path: null, line: null })),
  ];
}

function causeOf(agents: string[], rule: DecidingRule | null, leftOut: readonly LeftOutLine[]): ImportObstacle {
  if (agents.every((name) => name !== '*' && !isWritable(name))) return 'name';
  return rule !== null && leftOut.some(({ line }) => line === rule.lines[0]) ? 'rule' : 'readings';
}

function isWritable(name: string): boolean {
  return name !== '*' && writtenName(name) !== null;
}

/** By lower-case name, in the order of the file. */
function namedAgents(file: Reading): Map<string, Agent> {
  const outline = file.outline('rfc9309');
  const values = outline.groups.flatMap(({ agents }) => agents.map((entry) => outline.value(entry)));
  const agents = values.map((value) => identify(value)).filter((agent) => isWritable(agent.name) && file.names(agent));
  return new Map(agents.map((agent) => [agent.name.toLowerCase(), agent]));
}

function draft(file: Reading, agents: readonly Agent[]): Policy {
  const sitemaps = file.robots.sitemaps.filter((url) => writtenAddress(url) !== null);
  const license = licenses(file.robots, '*').find((url) => writtenAddress(url) !== null);
  return tidyPolicy({ version: 1, ...draftRules(file, agents), sitemaps, license });
}

/** A policy holds Content-Usage lines only where they say what its signals say. */
function withContentUsage(policy: Policy, file: Reading, input: RobotsInput): Policy {
  const extras = file.outline('rfc9309').groups.flatMap((group) => group.extras);
  if (!extras.some(({ field }) => field === 'content-usage')) return policy;
  const withUsage = { ...policy, contentUsage: true };
  const { other } = compare(input, writePolicy(withUsage).text);
  return other.some(({ kind }) => kind === 'content-usage') ? policy : withUsage;
}

/** Uses presets, purposes and operators wherever the file then stays the same. */
function shortened(policy: Policy): Policy {
  const { text } = writePolicy(policy);
  return SHORTENINGS.reduce((current, shorten) => {
    const shorter = shorten(current);
    return shorter !== current && writesAlike(shorter, text) ? tidyPolicy(shorter) : current;
  }, policy);
}

function writesAlike(policy: Policy, text: string): boolean {
  try {
    return compare(text, writePolicy(policy).text).verdict === 'same';
  } catch (error) {
    // A preset can contradict the file's signals.
    if (error instanceof RobotsproofError) return false;
    throw error;
  }
}
