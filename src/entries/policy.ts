export { type AppliedPreset, applyPreset } from '../policy/apply/apply-preset.ts';
export { checkExpectations, type Generated, generate } from '../policy/generate.ts';
export { type ImportedPolicy, importPolicy } from '../policy/import/import-policy.ts';
export type { LeftOutLine } from '../policy/import/left-out.ts';
export { parsePolicy, policyJson } from '../policy/policy-file.ts';
export { PRESET_NAMES, type PresetName } from '../policy/presets.ts';
export { mayReplace } from '../policy/replacing.ts';
export {
  type ContentSignal,
  type Expectation,
  LONGEST_DELAY,
  type Policy,
  type PolicyGroup,
  type PolicyInput,
  type PolicyOptions,
} from '../policy/schema.ts';
export { policyFor } from '../policy/validate.ts';
