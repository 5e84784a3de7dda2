import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate, PRESET_NAMES, parsePolicy, policyJson } from '../../src/index.ts';
import { EMPTY_FORM, toForm, toPolicy } from '../../src/web/generate/form.ts';
import { isBlocked, lockedTicks, previewOf, withTicks } from '../../src/web/generate/preview.ts';

const TOKENS = ['Googlebot', 'Googlebot-Image', 'Applebot', 'GPTBot', 'OAI-SearchBot', 'AdsBot-Google'];
const some = (keys) => fc.record(keys, { requiredKeys: [] });
const terms = {
  default: fc.constantFrom('allow', 'block'),
  allow: fc.constantFrom([''], ['/public/', '']),
  disallow: fc.constantFrom([], ['/'], ['/a', 'b']),
  contentSignal: some({ 'ai-train': fc.constantFrom('yes', 'no') }),
};
const agents = fc.shuffledSubarray([...TOKENS, ' gptbot', 'Own', ''], { maxLength: 2 });
const groups = fc.array(fc.oneof(some({ ...terms, agents }), fc.record({ agents, default: terms.default })), {
  maxLength: 3,
});
const clicks = fc.array(fc.tuple(fc.constantFrom(...TOKENS), fc.boolean()), { maxLength: 4 });
const forms = fc.record({
  site: fc.constantFrom('open', 'shop', 'staging'),
  ai: fc.constantFrom('welcome', 'cite', 'refuse'),
  namesAiSearch: fc.boolean(),
  rules: some({ ...terms, groups }),
});

const saved = (form) => parsePolicy(policyJson(toPolicy(form)));
function outcomeOf(form) {
  const preview = previewOf(form);
  return 'text' in preview ? preview.text : (preview.error as { code: string }).code;
}

test('a tick does what it shows and never clashes, and any saved form gives the same text when it is loaded', () => {
  fc.assert(
    fc.property(forms, clicks, (chosen, ticks) => {
      let form = { ...EMPTY_FORM, ...chosen };
      const canTick = form.site !== 'staging' && 'text' in previewOf(form);
      for (const [name, blocked] of canTick ? ticks : []) {
        form = withTicks(form, [name], blocked);
        expect(previewOf(form)).toHaveProperty('text');
        if (!lockedTicks(form).has(name)) expect(isBlocked(previewOf(form), name)).toBe(blocked);
      }
      expect(outcomeOf(toForm(saved(form)))).toBe(outcomeOf(form));
    }),
  );
});

test('any loaded policy is saved as it was', () => {
  const kept = {
    $schema: 'schema.json',
    version: 1,
    license: 'https://a.example/license.xml',
    contentUsage: true,
    expect: [{ agents: ['Googlebot'], allowed: ['/'] }],
    environments: { staging: { presets: ['block-all'] } },
  };
  fc.assert(
    fc.property(fc.subarray([...PRESET_NAMES]), groups, (presets, named) => {
      const policy = parsePolicy(
        policyJson({ ...kept, presets, groups: [{ purposes: ['seo'], default: 'block' }, ...named] }),
      );
      expect(saved(toForm(policy))).toEqual(policy);
    }),
  );
});

test('ticks come back as ticks, and a named group overrules an earlier one', () => {
  const form = withTicks(withTicks({ ...EMPTY_FORM, ai: 'cite' }, ['AhrefsBot'], true), ['CCBot'], false);
  expect(toForm(saved(form))).toMatchObject({ ticks: { AhrefsBot: 'block', CCBot: 'allow' }, rules: { groups: [] } });
  const named = { ...form, rules: { groups: [{ agents: ['ahrefsbot'], default: 'allow' }] } };
  expect(isBlocked(previewOf(named), 'AhrefsBot')).toBe(false);
  expect(outcomeOf(named)).toBe(generate(saved(named)).text);
});
