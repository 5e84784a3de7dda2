// Derives the JSON Schema of a policy file from the schema that validates it.
// The descriptions stand here, so that no bundle of the library carries them.
import { writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { policySchema } from '../dist/policy/schema.js';

const DESCRIPTIONS = {
  $schema: 'The address of this schema, for editors.',
  version: 'The version of this format.',
  presets: 'Ready-made stances, which combine.',
  default: 'For paths that no rule matches. "allow" unless stated; in a group, the top level\'s.',
  disallow: 'Closed paths. Each starts with / or *.',
  allow: 'Paths that stay open inside closed ones.',
  crawlDelay: 'Seconds between requests, for the crawlers that read Crawl-delay.',
  contentSignal: 'What the content may be used for.',
  contentUsage: 'True also writes the signals as Content-Usage lines.',
  groups: 'Rules for some crawlers.',
  sitemaps: 'Absolute URLs of sitemaps.',
  license: 'The absolute URL of an RSL licence.',
  expect: 'URLs that must stay open or closed to some crawlers.',
  environments: 'Whole policies by name. The one chosen replaces the top level, which is "production".',
  agents: 'Crawler names.',
  purposes: 'Every registered crawler whose main purpose is one of these.',
  operators: 'Every registered crawler of these operators, such as "OpenAI".',
  inherit: "False leaves out the top level's paths, delay and signals.",
  allowed: 'Paths or URLs that these crawlers must be allowed to fetch.',
  disallowed: 'Paths or URLs that these crawlers must not be allowed to fetch.',
  search: 'A search index, with links and short excerpts.',
  'ai-input': 'Input to a model as it answers.',
  'ai-train': 'Training or fine-tuning a model.',
  use: 'How much of the content may be kept and reused.',
};

function describeKeys({ jsonSchema }) {
  for (const [key, property] of Object.entries(jsonSchema.properties ?? {})) property.description = DESCRIPTIONS[key];
  return jsonSchema;
}

const schema = { title: 'robotsproof policy', ...toJsonSchema(policySchema, { overrideSchema: describeKeys }) };
writeFileSync(new URL('../dist/policy.schema.json', import.meta.url), `${JSON.stringify(schema, null, 2)}\n`);
