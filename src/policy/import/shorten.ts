import { AI_ANSWER_NAMES, NAMES_THAT_SKIP_WILDCARD, type PresetName, SHOP_PATHS, TRAINING_NAMES } from '../presets.ts';
import { type Policy, type PolicyGroup, PURPOSES, type Selector } from '../schema.ts';
import { OPERATORS, registeredNames } from '../selector.ts';
import { without } from './draft.ts';

/** With fewer names than this, a file need not have meant a whole purpose or operator. */
const FEWEST_NAMES = 3;

type Step = (policy: Policy) => Policy;

/** Ways to say the same more briefly, to be tried in order. Each gives the policy itself where it does not fit. */
export const SHORTENINGS: readonly Step[] = [
  withShop,
  (policy) =>
    policy.default === 'block' ? withPreset(policy, 'block-all', NAMES_THAT_SKIP_WILDCARD, 'block') : policy,
  (policy) => withPreset(policy, 'no-ai', [...AI_ANSWER_NAMES, ...TRAINING_NAMES], 'block'),
  (policy) => withPreset(policy, 'no-ai-training', TRAINING_NAMES, 'block'),
  (policy) => withPreset(policy, 'allow-ai-search', AI_ANSWER_NAMES, policy.default && 'allow'),
  withSelectors,
];

function withShop(policy: Policy): Policy {
  const { presets = [], disallow = [] } = policy;
  if (without(SHOP_PATHS, disallow).length > 0) return policy;
  return { ...policy, presets: [...presets, 'shop'], disallow: without(disallow, SHOP_PATHS) };
}

/** Puts a preset in the place of its names, if one group has them all and says nothing but this default. */
function withPreset(
  policy: Policy,
  preset: PresetName,
  names: readonly string[],
  stance: PolicyGroup['default'],
): Policy {
  const { presets = [], groups = [] } = policy;
  const index = groups.findIndex(
    ({ agents = [], default: byDefault, ...terms }) =>
      byDefault === stance && Object.keys(terms).length === 0 && without(names, agents).length === 0,
  );
  const group = groups[index];
  if (group === undefined) return policy;
  const agents = without(group.agents ?? [], names);
  return {
    ...policy,
    default: preset === 'block-all' ? undefined : policy.default,
    presets: [...presets, preset],
    groups: groups.toSpliced(index, 1, ...(agents.length === 0 ? [] : [{ ...group, agents }])),
  };
}

function withSelectors(policy: Policy): Policy {
  const groups = policy.groups?.map(({ agents = [], ...terms }) => ({ ...selectorFor(agents), ...terms }));
  return groups?.some(({ purposes = [], operators = [] }) => purposes.length + operators.length > 0)
    ? { ...policy, groups }
    : policy;
}

function selectorFor(names: readonly string[]): Selector {
  const covers = (selector: Selector, among: readonly string[]): boolean => {
    const members = registeredNames(selector);
    return members.length >= FEWEST_NAMES && without(members, among).length === 0;
  };
  if (names.length < FEWEST_NAMES) return { agents: [...names] };
  const purposes = PURPOSES.filter((purpose) => covers({ purposes: [purpose] }, names));
  const rest = without(names, registeredNames({ purposes }));
  const operators = OPERATORS.filter((operator) => covers({ operators: [operator] }, rest));
  return { purposes, operators, agents: without(rest, registeredNames({ operators })) };
}
