import { changeRules } from '../../access/change-rules.ts';
import { type Goal, lineOf, opposing, patternKey, type Rule } from '../../access/goals.ts';
import type { Edit } from '../../access/proved-edit.ts';
import { isAmong } from '../../access/readers.ts';
import { withinBudget } from '../../compare/budget.ts';
import { Reading } from '../../compare/reading.ts';
import { type Agent, identify, splitAgents } from '../../core/agent.ts';
import type { RobotsInput } from '../../core/source.ts';
import { editableText } from '../../edit/input-checks.ts';
import { lint } from '../../lint/lint.ts';
import { policyError } from '../../messages/en/policy-errors.ts';
import { TRAINING_PREFERENCE } from '../../model/crawler.ts';
import { type Finding, type FindingCode, gravestFirst } from '../../model/finding.ts';
import { doubtfulNames } from '../doubts.ts';
import { faultFinding } from '../fault-findings.ts';
import { clean, type Fault } from '../values.ts';
import { exceptionsTo } from './exceptions.ts';

/** Opens or closes a path. Without `agents` it is for every crawler; `*` among them is those who follow that group. */
export type AccessEdit = ({ allow: string; disallow?: undefined } | { disallow: string; allow?: undefined }) & {
  agents?: readonly string[] | undefined;
  /** Without `agents`: leaves out the crawlers that ignore `*`, such as Google's for ads, unless the file names them. */
  sparesAds?: boolean | undefined;
};

export interface EditedAccess extends Edit {
  /** Longer rules that still make an exception, names that look like slips, and what the edit costs. */
  findings: Finding[];
}

interface Order {
  rule: Rule;
  /** Null for every crawler. */
  agents: Agent[] | null;
  sparesAds: boolean;
}

const MOST_EDITS = 1000;
/** What an owner who closes or opens one path may not have thought of. */
const COSTS: readonly FindingCode[] = [
  'blocks-everything',
  'ai-search-blocked',
  'blocks-assets',
  'named-group-skips-rules',
  'path-after-end',
];

/**
 * Changes who may fetch what. Each of an edit's crawlers then reads the file as it did before, with that rule more and
 * without the opposite rule for the same pattern, and nothing changes for anyone else. Of two edits that clash, the
 * later holds. Throws an error that names the cause if a value is faulty, or no such edit is proved.
 */
export function editAccess(input: RobotsInput, edits: readonly AccessEdit[]): EditedAccess {
  if (!Array.isArray(edits)) throw policyError('access-edit-malformed', { position: 1 });
  if (edits.length > MOST_EDITS) throw policyError('too-many-edits', { limit: MOST_EDITS });
  const findings: Finding[] = [];
  const orders = edits.map((edit, index) => orderOf(edit, index, findings));
  const text = editableText(input);
  const named = orders.flatMap(({ agents }) => agents ?? []);
  const goals = goalsOf(orders);
  const edit = changeRules(text, goals, named);
  if (edit.other.some(({ kind }) => kind === 'training-preference')) throw policyError('edit-gives-consent', {});

  const [before, after] = [new Reading(text), new Reading(edit.text)];
  withinBudget(() => {
    const addedFor = (agent: Agent): readonly Rule[] => goals(agent, before)?.adds ?? [];
    for (const exception of exceptionsTo(after, named, addedFor)) findings.push(exception);
  });
  return { ...edit, findings: [...findings, ...costsOf(text, edit)].sort(gravestFirst) };
}

/** The costs that hit a crawler whose access the edit changes, and that the file did not have for it already. */
function costsOf(before: string, { text, changes }: Edit): Finding[] {
  if (changes.length === 0) return [];
  const costsIn = (file: string): Finding[] => lint(file).filter(({ code }) => COSTS.includes(code));
  const changed = new Set(changes.flatMap(({ agents }) => agents));
  const keysOf = ({ code, args }: Finding): string[] =>
    'agents' in args
      ? args.agents.flatMap((name) => (changed.has(name) ? `${code} ${name}` : []))
      : [`${code} ${'path' in args ? args.path : ''}`];
  const costs = costsIn(text);
  const earlier = new Set(costs.length === 0 ? [] : costsIn(before).flatMap(keysOf));
  return costs.filter((cost) => keysOf(cost).some((key) => !earlier.has(key)));
}

function orderOf(edit: AccessEdit, index: number, findings: Finding[]): Order {
  const { allow, disallow, agents, sparesAds = false, ...unknown } = edit ?? {};
  const [type, typed] = allow === undefined ? (['disallow', disallow] as const) : (['allow', allow] as const);
  const areNames = agents === undefined || (Array.isArray(agents) && agents.every((name) => typeof name === 'string'));
  const isOneRule = typeof typed === 'string' && (allow === undefined || disallow === undefined);
  if (!isOneRule || !areNames || agents?.length === 0 || Object.keys(unknown).length > 0) {
    throw policyError('access-edit-malformed', { position: index + 1 });
  }
  const checked = (kind: 'path' | 'name', value: string, key: string): string => {
    const faults: Fault[] = [];
    const written = clean(kind, value, key, faults);
    const [finding] = faults.map(faultFinding);
    if (written === null) throw refusalOf(kind, value, finding);
    if (finding !== undefined) findings.push(finding);
    return written;
  };
  const rule = { type, pattern: checked('path', typed, `${type}.${index}`) };
  const names = agents
    ?.flatMap(splitAgents)
    .map((name) => checked('name', identify(name).facts?.token ?? name, `${index}.agents`));
  findings.push(...doubtfulNames(names, String(index)));
  return { rule, agents: names?.map(identify) ?? null, sparesAds };
}

function refusalOf(kind: 'path' | 'name', typed: string, finding: Finding | undefined): Error {
  const suggestions = finding !== undefined && 'suggestions' in finding.args ? finding.args.suggestions : [];
  const args = { value: typed, suggestions };
  if (kind === 'name') return policyError('bad-access-name', args);
  return policyError('bad-access-path', {
    ...args,
    cause: finding?.code === 'path-left-out' ? finding.args.cause : 'not-rooted',
  });
}

/** Crawlers that get the same rules get the same goal. */
function goalsOf(orders: readonly Order[]): (agent: Agent, file: Reading) => Goal | null {
  const goals = new Map<string, Goal>();
  const tests = orders.map(isFor);
  return (agent, file) => {
    const rules = orders.flatMap(({ rule }, index) => (tests[index]?.(agent, file) ? rule : []));
    if (rules.length === 0) return null;
    const key = rules.map(lineOf).join('\n');
    const adds = goals.get(key)?.adds ?? [...new Map(rules.map((rule) => [patternKey(rule), rule])).values()];
    const goal = goals.get(key) ?? { adds, drops: opposing(adds) };
    goals.set(key, goal);
    return goal;
  };
}

function isFor({ rule, agents, sparesAds }: Order): (agent: Agent, file: Reading) => boolean {
  // What the training preference leaves open is consent, so only an edit that names it may open more.
  if (agents === null) {
    return (agent, file) =>
      agent.name === TRAINING_PREFERENCE
        ? rule.type === 'disallow' && file.names(agent)
        : !sparesAds || agent.lookupOrder.includes('*') || file.names(agent);
  }
  return isAmong(agents.map(({ name }) => name));
}
