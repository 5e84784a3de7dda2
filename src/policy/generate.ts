import { Matcher } from '../core/matcher.ts';
import type { RobotsInput } from '../core/source.ts';
import { lintGenerated } from '../lint/meaning.ts';
import { policyFinding } from '../messages/en/policy.ts';
import { type Finding, gravestFirst } from '../model/finding.ts';
import { doubtfulValues } from './doubts.ts';
import { brokenExpectations } from './expectations.ts';
import { faultFinding } from './fault-findings.ts';
import { presetNotes } from './preset-notes.ts';
import type { PolicyInput, PolicyOptions } from './schema.ts';
import { policyFor } from './validate.ts';
import type { Fault } from './values.ts';
import { writePolicy } from './write.ts';

export interface Generated {
  text: string;
  /** Values that were left out, broken expectations, and what the file costs. The gravest come first. */
  findings: Finding[];
}

/** Writes the robots.txt for a policy. Throws if the policy is malformed or contradicts itself. */
export function generate(input: PolicyInput = {}, options?: PolicyOptions): Generated {
  const policy = policyFor(input, options);
  const { text, groups, faults } = writePolicy(policy);
  const blocked = groups.flatMap(({ names, body }) => (body.disallow.includes('/') ? names : []));
  const findings = [
    ...faults.map(faultFinding),
    ...checkExpectations(policy, text),
    ...doubtfulValues(policy),
    ...presetNotes(policy.presets ?? [], blocked),
    ...lintGenerated(text),
  ];
  return { text, findings: findings.sort(gravestFirst) };
}

/** Holds any robots.txt to a policy's `expect`. Each finding is an error, at the line of that file that decides. */
export function checkExpectations(policy: PolicyInput, robots: RobotsInput, options?: PolicyOptions): Finding[] {
  const faults: Fault[] = [];
  const broken = brokenExpectations(policyFor(policy, options), new Matcher(robots), faults);
  return [
    ...faults.map(faultFinding),
    ...broken.map((args) => policyFinding('expectation-broken', 'error', args.rule?.line ?? null, args)),
  ];
}
