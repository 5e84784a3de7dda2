import * as v from 'valibot';
import { PRESET_NAMES } from './presets.ts';

export const FORMAT_VERSION = 1;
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

/** The keys that may stand in the same object as the last step of a key's place. */
export function keysBeside(steps: readonly string[]): string[] {
  if (steps.at(-2) === 'contentSignal') return Object.keys(contentSignalSchema.entries);
  if (steps.at(-3) === 'groups') return Object.keys(groupSchema.entries);
  if (steps.at(-3) === 'expect') return Object.keys(expectationSchema.entries);
  return Object.keys((steps.length === 1 ? policySchema : environmentSchema).entries);
}
