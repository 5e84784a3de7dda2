import { heededAt, trainingName, trainingSwitch } from '../../crawlers/operators.ts';
import { mainFirst } from '../../crawlers/roles.ts';
import type { PlainAnswer } from '../../model/audit-report.ts';
import type { Cause } from '../../model/audit-uses.ts';
import { concerns, effectOf, leavesUnknown, mergedCauses, reason, useOf } from './reasons.ts';
import { overSite, type SiteUse } from './site-reasons.ts';

/**
 * Here it is the open crawlers that lower the answer, so nothing that refuses training is a cause to be remedied.
 * `met` has the reasons of the main operators.
 */
export function trainingCauses(
  { open, limited, unconfirmed, closed }: PlainAnswer['crawlers'],
  met: readonly Cause[],
  sites: readonly SiteUse[],
  now: string,
): Pick<PlainAnswer, 'causes' | 'notes'> {
  const unsettled = met.filter((cause) => !concerns(cause, closed));
  const preferences = unsettled.flatMap((cause) =>
    cause.code === 'signal-not-heeded' ? { ...reason('only-a-preference', cause.args), pages: cause.pages } : [],
  );
  const causes = [
    ...stillOpen([...open, ...limited, ...unconfirmed]),
    ...mergedCauses([
      ...preferences,
      ...unsettled.filter((cause) => effectOf(cause, 'train') === 'unknown' && leavesUnknown(cause)),
    ]),
  ];
  if (closed.length + limited.length === 0) return { causes, notes: [] };
  const others = sites.filter((site) => trainingSwitch(site.operator, now) === null && !isRefused(site));
  const lesser = causes.length > 0 ? [] : others.flatMap(({ operator }) => trainingName(operator, now) ?? []);
  return { causes, notes: [...others.flatMap((site) => missingSwitch(site, now)), ...stillOpen(lesser)] };
}

function stillOpen(agents: readonly string[]): Cause[] {
  return agents.length === 0 ? [] : [{ ...reason('open-to-training', { agents: mainFirst(agents) }), pages: [] }];
}

function isRefused(site: SiteUse): boolean {
  return overSite(site, (reasons) => useOf(reasons, 'train', site.crawlers.needs).verdict) === 'no';
}

/** An operator whose training robots.txt cannot refuse yet, with the tag that can. */
function missingSwitch({ operator, crawlers: { needs } }: SiteUse, now: string): Cause[] {
  const tag = operator.heeds.find((one) => one.effects.train === 'no' && heededAt(operator, one.signal, now))?.signal;
  if (trainingName(operator, now) !== null || tag === undefined) return [];
  const from = operator.heeds.find(({ signal }) => signal === '__usage_ai-training')?.from ?? null;
  const args = { agents: [needs[0]], operator: operator.name, tag: `<meta name="${needs[0]}" content="${tag}">`, from };
  return [{ ...reason('no-training-switch', args), pages: [] }];
}
