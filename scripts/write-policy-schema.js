// Derives the JSON Schema of a policy file from the schema that validates it.
import { writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { policySchema } from '../dist/policy/schema.js';

const schema = { title: 'robotsproof policy', ...toJsonSchema(policySchema) };
writeFileSync(new URL('../dist/policy.schema.json', import.meta.url), `${JSON.stringify(schema, null, 2)}\n`);
