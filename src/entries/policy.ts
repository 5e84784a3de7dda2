export { type AppliedPreset, applyPreset } from '../policy/apply/apply-preset.ts';
export { type Generated, generate } from '../policy/generate.ts';
export { PRESET_NAMES, type PresetName } from '../policy/presets.ts';
export { type ContentSignal, LONGEST_DELAY, type Policy, type PolicyGroup, parsePolicy } from '../policy/schema.ts';
