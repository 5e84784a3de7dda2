import * as v from 'valibot';
import { policyError } from '../messages/en/policy-errors.ts';
import { suggest } from '../messages/suggest.ts';
import { PRESET_NAMES, toPresets } from './presets.ts';

const FORMAT_VERSION = 1;
const PRODUCTION = 'production';
export const LONGEST_DELAY = 86_400;
export const PURPOSES = [
  'search',
  'ai-search',
  'ai-user',
  'ai-training',
  'archive',
  'ads',
  'preview',
  'seo',
  'other',
] as const;

const stance = v.optional(v.picklist(['allow', 'block']));
const yesNo = v.optional(v.picklist(['yes', 'no']));
const texts = v.optional(v.array(v.string()));

const contentSignalSchema = v.strictObject({
  search: yesNo,
  'ai-input': yesNo,
  'ai-train': yesNo,
  use: v.optional(v.picklist(['immediate', 'reference', 'full'])),
});

const selectorSchema = v.strictObject({
  agents: texts,
  purposes: v.optional(v.array(v.picklist(PURPOSES))),
  operators: texts,
});

const terms = {
  default: stance,
  disallow: texts,
  allow: texts,
  crawlDelay: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(LONGEST_DELAY))),
  contentSignal: v.optional(contentSignalSchema),
};

const groupSchema = v.strictObject({ ...selectorSchema.entries, ...terms, inherit: v.optional(v.boolean()) });
const expectationSchema = v.strictObject({ ...selectorSchema.entries, allowed: texts, disallowed: texts });

const environmentSchema = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.optional(v.literal(FORMAT_VERSION)),
  presets: v.optional(v.array(v.picklist(PRESET_NAMES))),
  ...terms,
  contentUsage: v.optional(v.boolean()),
  groups: v.optional(v.array(groupSchema)),
  sitemaps: texts,
  license: v.optional(v.string()),
  expect: v.optional(v.array(expectationSchema)),
});

export const policySchema = v.strictObject({
  ...environmentSchema.entries,
  environments: v.optional(v.record(v.string(), environmentSchema)),
});

export type Policy = v.InferOutput<typeof policySchema>;
export type PolicyGroup = v.InferOutput<typeof groupSchema>;
export type Expectation = v.InferOutput<typeof expectationSchema>;
export type Selector = v.InferOutput<typeof selectorSchema>;
export type ContentSignal = v.InferOutput<typeof contentSignalSchema>;

/** Lets any string or number stand for a literal one, while editors still offer the literals. */
type Widened<Value> = Value extends string
  ? Value | (string & {})
  : Value extends number
    ? number
    : Value extends (infer Item)[]
      ? readonly Widened<Item>[]
      : { [Key in keyof Value]: Widened<Value[Key]> };

/** A policy that is yet to be checked. One imported from a JSON file has this type. */
export type PolicyInput = Widened<Policy>;

export interface PolicyOptions {
  /** A key of the policy's `environments`. The top level is `production`, which is the default. */
  env?: string | undefined;
}

/** Checks the shape of a policy. Throws an error that names the first key at fault. */
export function validatePolicy(value: unknown): Policy {
  const result = v.safeParse(policySchema, value, { abortEarly: true });
  if (Array.isArray(value)) throw policyError('policy-bad-value', { key: '', expected: 'Object', received: 'Array' });
  if (!result.success) throw errorFor(result.issues[0]);
  if (result.output.environments?.[PRODUCTION] !== undefined) throw policyError('production-is-top-level', {});
  return result.output;
}

/** Checks a policy, and gives the part of it that holds in one environment. */
export function policyFor(input: PolicyInput, { env = PRODUCTION }: PolicyOptions = {}): Policy {
  const { environments, ...production } = validatePolicy(input);
  const byName = new Map([[PRODUCTION, production], ...Object.entries(environments ?? {})]);
  const policy = byName.get(env);
  if (policy !== undefined) return policy;
  const [name, known] = [String(env), [...byName.keys()]];
  throw policyError('unknown-environment', { name, suggestion: suggest(name, known), known });
}

function errorFor({ path, input, expected, received }: v.InferIssue<typeof policySchema>): Error {
  const steps = path?.map((step) => String(step.key)) ?? [];
  const key = steps.join('.');
  if (key === 'version' && typeof input === 'number' && input > FORMAT_VERSION) {
    return policyError('policy-too-new', { version: input });
  }
  if (expected === 'never') {
    const suggestion = suggest(steps.at(-1) ?? '', keysBeside(steps));
    return policyError('policy-unknown-key', { key, suggestion });
  }
  if (steps.at(-2) === 'presets') toPresets([String(input)]);
  return policyError('policy-bad-value', { key, expected: (expected ?? '').replace(/^\((.*)\)$/, '$1'), received });
}

/** The keys that may stand in the same object as the last of these steps. */
function keysBeside(steps: readonly string[]): string[] {
  if (steps.at(-2) === 'contentSignal') return Object.keys(contentSignalSchema.entries);
  if (steps.at(-3) === 'groups') return Object.keys(groupSchema.entries);
  if (steps.at(-3) === 'expect') return Object.keys(expectationSchema.entries);
  return Object.keys((steps.length === 1 ? policySchema : environmentSchema).entries);
}
