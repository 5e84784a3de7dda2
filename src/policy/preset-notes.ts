import { policyFinding } from '../messages/en/policy.ts';
import type { Finding } from '../model/finding.ts';
import type { PresetName } from './presets.ts';

/** What an owner should know about these presets, and about shutting out these names. */
export function presetNotes(presets: readonly PresetName[], blocked: readonly string[]): Finding[] {
  if (presets.includes('block-all')) return [policyFinding('staging-needs-password', 'info', null, {})];
  const notes = presets.includes('no-ai') ? [policyFinding('costs-ai-citations', 'info', null, {})] : [];
  return blocked.includes('Google-Extended') && !blocked.includes('Googlebot')
    ? [...notes, policyFinding('costs-gemini-citations', 'info', null, {})]
    : notes;
}
