import { FIELD_NAMES } from '../core/fields.ts';
import { suggest } from '../messages/suggest.ts';

/** Lines that some crawler or convention reads, and that disturb no other. */
const EXTENSION =
  /^(?:host|clean-param|request-rate|visit-time|robot-version|comment|license|llm-policy|llms(?:-txt)?|schemamap|domain|revisit-after|noarchive|nofollow|noindex|acap-[\w-]+)$/i;

export function isExtension(name: string): boolean {
  return EXTENSION.test(name);
}

/** The field that a misspelt name stands for, if it is within two slips of one. */
export function intendedField(name: string): string | null {
  const letters = name.replace(/[^a-z]/gi, '');
  const bare = Object.values(FIELD_NAMES).map((field) => field.replace('-', ''));
  const closest = letters.length < 4 ? null : suggest(letters, bare, letters.length < 7 ? 1 : 2);
  return Object.values(FIELD_NAMES)[bare.indexOf(closest ?? '')] ?? null;
}
