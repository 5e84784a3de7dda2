import { policyError } from '../messages/en/policy-errors.ts';
import { type Policy, validatePolicy } from './schema.ts';

/** Reads a policy file's JSON. */
export function parsePolicy(input: string | Uint8Array): Policy {
  let value: unknown;
  try {
    const text = typeof input === 'string' ? input : new TextDecoder('utf-8', { fatal: true }).decode(input);
    value = JSON.parse(text.trimStart());
  } catch (error) {
    throw policyError('policy-not-json', { detail: (error as Error).message });
  }
  return validatePolicy(value);
}
