import { contentError } from '../messages/en/policy-content.ts';
import { TRAINING_PREFERENCE } from '../model/crawler.ts';
import { assertCompatible, PRESETS_THAT_REFUSE_TRAINING, type PresetName } from './presets.ts';
import type { Policy } from './schema.ts';

/** Throws an error that names both sides, if one part of a policy undoes another. */
export function checkConsistent(policy: Policy): void {
  const { presets = [] } = policy;
  assertCompatible(presets);
  const having = (preset: PresetName): PresetName | undefined => presets.find((chosen) => chosen === preset);
  const parts = [
    { ...policy, agents: undefined },
    ...(policy.groups ?? []).map((group) => ({ ...group, agents: group.agents ?? [] })),
  ];
  const refusesTraining = presets.find((preset) => PRESETS_THAT_REFUSE_TRAINING.includes(preset));

  oppose(having('allow-all'), policy.default === 'block' && 'default: block');
  oppose(having('allow-all'), policy.disallow?.includes('/') === true && 'disallow: /');
  for (const { agents, allow = [], default: byDefault, contentSignal } of parts) {
    const whose = agents?.length ? ` for ${agents.join(', ')}` : '';
    const openPath = allow.find((path) => path.trim() !== '');
    // A group for some crawlers is an exception to block-all. One for everyone undoes it.
    const closesAll = agents === undefined || agents.includes('*') ? having('block-all') : undefined;
    oppose(closesAll, byDefault === 'allow' && `default: allow${whose}`);
    oppose(closesAll, openPath !== undefined && `allow: ${openPath}${whose}`);
    oppose(refusesTraining, contentSignal?.['ai-train'] === 'yes' && `ai-train=yes${whose}`);
    if (byDefault === 'allow' && agents?.some((name) => name.trim().toLowerCase() === TRAINING_PREFERENCE)) {
      const refusal = policy.contentSignal?.['ai-train'] === 'no' ? 'ai-train=no' : refusesTraining;
      oppose(refusal, `default: allow for ${TRAINING_PREFERENCE}`);
    }
  }
}

export function oppose(first: string | undefined, second: string | false): void {
  if (first !== undefined && second !== false) throw contentError('contradiction', { first, second });
}
