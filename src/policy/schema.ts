import * as v from 'valibot';
import { policyError } from '../messages/en/policy-errors.ts';
import { suggest } from '../messages/suggest.ts';
import { PRESET_NAMES, toPresets } from './presets.ts';

const FORMAT_VERSION = 1;
export const LONGEST_DELAY = 86_400;

function optional<Schema extends v.GenericSchema>(schema: Schema, description: string) {
  return v.optional(v.pipe(schema, v.description(description)));
}

const byDefault = v.picklist(['allow', 'block']);
const yesNo = v.picklist(['yes', 'no']);
const texts = v.array(v.string());
const seconds = v.pipe(v.number(), v.minValue(0), v.maxValue(LONGEST_DELAY));

const contentSignalSchema = v.strictObject({
  search: optional(yesNo, 'A search index, with links and short excerpts.'),
  'ai-input': optional(yesNo, 'Input to a model as it answers.'),
  'ai-train': optional(yesNo, 'Training or fine-tuning a model.'),
  use: optional(v.picklist(['immediate', 'reference', 'full']), 'How much of the content may be kept and reused.'),
});

const groupSchema = v.strictObject({
  agents: optional(texts, 'The crawler names that this group is for.'),
  default: optional(byDefault, "For paths that no rule matches. The policy's default unless stated."),
  disallow: optional(texts, 'Paths closed to these crawlers.'),
  allow: optional(texts, 'Paths open to these crawlers.'),
  crawlDelay: optional(seconds, 'Seconds between requests.'),
  contentSignal: v.optional(contentSignalSchema),
  inherit: optional(v.boolean(), "False leaves out the policy's top-level paths, delay and signals."),
});

export const policySchema = v.strictObject({
  $schema: optional(v.string(), 'The address of this schema, for editors.'),
  version: optional(v.literal(FORMAT_VERSION), 'The version of this format.'),
  default: optional(byDefault, 'For paths that no rule matches. "allow" unless stated.'),
  disallow: optional(texts, 'Paths closed to every crawler that follows *. Each starts with / or *.'),
  allow: optional(texts, 'Paths open to every crawler that is not blocked outright.'),
  presets: optional(v.array(v.picklist(PRESET_NAMES)), 'Ready-made stances, which combine.'),
  groups: optional(v.array(groupSchema), 'Rules for named crawlers.'),
  crawlDelay: optional(seconds, 'Seconds between requests, for the crawlers that read Crawl-delay.'),
  contentSignal: v.optional(contentSignalSchema),
  sitemaps: optional(texts, 'Absolute URLs of sitemaps.'),
});

export type Policy = v.InferOutput<typeof policySchema>;
export type PolicyGroup = v.InferOutput<typeof groupSchema>;
export type ContentSignal = v.InferOutput<typeof contentSignalSchema>;

/** Checks the shape of a policy. Throws an error that names the first key at fault. */
export function validatePolicy(value: unknown): Policy {
  const result = v.safeParse(policySchema, value);
  if (Array.isArray(value)) throw policyError('policy-bad-value', { key: '', expected: 'Object', received: 'Array' });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const steps = issue.path?.map((step) => String(step.key)) ?? [];
  const key = steps.join('.');
  if (key === 'version' && typeof issue.input === 'number' && issue.input > FORMAT_VERSION) {
    throw policyError('policy-too-new', { version: issue.input });
  }
  if (issue.expected === 'never') {
    const parent =
      steps.at(-2) === 'contentSignal' ? contentSignalSchema : steps.length > 1 ? groupSchema : policySchema;
    const suggestion = suggest(steps.at(-1) ?? '', Object.keys(parent.entries));
    throw policyError('policy-unknown-key', { key, suggestion });
  }
  if (steps[0] === 'presets' && steps.length === 2) toPresets([String(issue.input)]);
  const expected = (issue.expected ?? '').replace(/^\((.*)\)$/, '$1');
  throw policyError('policy-bad-value', { key, expected, received: issue.received });
}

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
