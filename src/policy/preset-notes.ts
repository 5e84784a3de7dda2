import { type Finding, finding } from '../messages/finding.ts';
import type { PresetName } from './presets.ts';

/** What an owner should know about these presets, and about shutting out these names. */
export function presetNotes(presets: readonly PresetName[], shutOut: readonly string[]): Finding[] {
  if (presets.includes('block-all')) return [finding('staging-needs-password', 'info', null, {})];
  const notes = presets.includes('no-ai') ? [finding('costs-ai-citations', 'info', null, {})] : [];
  return shutOut.includes('Google-Extended') && !shutOut.includes('Googlebot')
    ? [...notes, finding('costs-gemini-citations', 'info', null, {})]
    : notes;
}
