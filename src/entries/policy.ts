export { type AppliedPreset, applyPreset } from '../policy/apply/apply-preset.ts';
export { checkExpectations, type Generated, generate } from '../policy/generate.ts';
export { parsePolicy } from '../policy/policy-file.ts';
export { PRESET_NAMES, type PresetName } from '../policy/presets.ts';
export {
  type ContentSignal,
  type Expectation,
  LONGEST_DELAY,
  type Policy,
  type PolicyGroup,
  type PolicyInput,
  type PolicyOptions,
  policyFor,
} from '../policy/schema.ts';
