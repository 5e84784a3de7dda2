import type { Agent } from '../core/agent.ts';
import { TRAITS } from '../core/dialects.ts';
import type { Entry, Group, Mention, Outline } from '../core/outline.ts';

/** What a group's rules hold of the things that Yandex weighs in its own way. */
interface RuleKinds {
  hasAllow: boolean;
  hasWildcard: boolean;
  hasEmptyDisallow: boolean;
  hasShortDisallow: boolean;
}

/** A pattern that is no longer than `/` where wildcards do not count. */
const SHORT_PATTERN = /^(?=.)\**(?:[^*]\**)?\$?$/;

/**
 * A quick test of whether a reported dialect could give a crawler any verdict that the standard does not. It spares
 * most files two more outlines, and all the reasoning about them.
 */
export function departureTest(standard: Outline): (agent: Agent) => boolean {
  const known = new Map<Group, RuleKinds>();
  const kindsIn = (group: Group): RuleKinds => {
    const kinds = known.get(group) ?? ruleKinds(standard, group);
    known.set(group, kinds);
    return kinds;
  };
  return (agent) => {
    const traits = TRAITS[agent.dialect];
    if (!traits.isReported) return false;
    if (traits.dropsLongFile && standard.source.isCut) return true;
    const { mentions } = standard.select(agent);
    if (mentions.some((mention) => mayBeCutOff(mention) || /[ \t]/.test(standard.value(mention.agent)))) return true;
    const holds = (kind: keyof RuleKinds): boolean => mentions.some(({ group }) => kindsIn(group)[kind]);
    if (!traits.countsWildcards && holds('hasAllow') && holds('hasWildcard')) return true;
    return traits.emptyDisallowAllows && holds('hasEmptyDisallow') && holds('hasShortDisallow');
  };
}

/** Whether another line could stand between a name and the last of its group. */
function mayBeCutOff({ group: { agents }, agent }: Mention): boolean {
  const [first = agent, last = agent] = [agents[0], agents.at(-1)];
  return agent !== last && last.line - first.line >= agents.length;
}

/** Whether this is a Disallow that an empty one beats, as Yandex reads them. */
export function isShortDisallow(outline: Outline, rule: Entry): boolean {
  return rule.field === 'disallow' && SHORT_PATTERN.test(outline.value(rule));
}

function ruleKinds(outline: Outline, { rules }: Group): RuleKinds {
  const kinds = { hasAllow: false, hasWildcard: false, hasEmptyDisallow: false, hasShortDisallow: false };
  for (const rule of rules) {
    const pattern = outline.value(rule);
    kinds.hasWildcard ||= /[*$]/.test(pattern);
    if (rule.field === 'allow') kinds.hasAllow = true;
    else if (pattern === '') kinds.hasEmptyDisallow = true;
    else kinds.hasShortDisallow ||= isShortDisallow(outline, rule);
  }
  return kinds;
}
