import * as v from 'valibot';
import { contentError } from '../messages/en/policy-content.ts';
import { suggest } from '../messages/suggest.ts';
import { PRESET_NAMES, type Suggest, unknownName } from './presets.ts';
import {
  FORMAT_VERSION,
  keysBeside,
  type Policy,
  type PolicyInput,
  type PolicyOptions,
  policySchema,
} from './schema.ts';
import { findOperator, OPERATORS } from './selector.ts';

const PRODUCTION = 'production';

/** Checks a policy, and gives the part of it that holds in one environment. */
export function policyFor(input: PolicyInput, options?: PolicyOptions): Policy {
  return selectEnvironment(input, options?.env, suggest);
}

export function selectEnvironment(input: PolicyInput, env: string | undefined, suggestFor: Suggest): Policy {
  const { environments, ...production } = validatePolicy(input, suggestFor);
  const byName = new Map([[PRODUCTION, production], ...Object.entries(environments ?? {})]);
  const policy = byName.get(env ?? PRODUCTION);
  if (policy === undefined) throw contentError('unknown-environment', unknownName(env, [...byName.keys()], suggestFor));
  return policy;
}

/** Checks the shape of a policy, in every environment. Throws an error that names the first key at fault. */
export function validatePolicy(value: unknown, suggestFor: Suggest): Policy {
  if (Array.isArray(value)) throw contentError('policy-bad-value', { key: '', expected: 'Object', received: 'Array' });
  const result = v.safeParse(policySchema, value, { abortEarly: true });
  if (!result.success) throw errorFor(result.issues[0], suggestFor);
  const { environments = {} } = result.output;
  if (PRODUCTION in environments) throw contentError('production-is-top-level', {});
  for (const { groups = [], expect = [] } of [result.output, ...Object.values(environments)]) {
    const name = [...groups, ...expect]
      .flatMap(({ operators = [] }) => operators)
      .find((typed) => !findOperator(typed));
    if (name !== undefined) throw contentError('unknown-operator', { name, suggestion: suggestFor(name, OPERATORS) });
  }
  return result.output;
}

function errorFor({ path, input, expected, received }: v.InferIssue<typeof policySchema>, suggestFor: Suggest): Error {
  const steps = path?.map((step) => String(step.key)) ?? [];
  const key = steps.join('.');
  if (key === 'version' && typeof input === 'number' && input > FORMAT_VERSION) {
    return contentError('policy-too-new', { version: input });
  }
  if (expected === 'never') {
    return contentError('policy-unknown-key', { key, suggestion: suggestFor(steps.at(-1) ?? '', keysBeside(steps)) });
  }
  if (steps.at(-2) === 'presets') return contentError('unknown-preset', unknownName(input, PRESET_NAMES, suggestFor));
  return contentError('policy-bad-value', { key, expected: (expected ?? '').replace(/^\((.*)\)$/, '$1'), received });
}
