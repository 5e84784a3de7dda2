import type { Reading } from '../../compare/reading.ts';
import type { Rules } from '../../compare/rules.ts';
import { catchAllBlock, siteAccess } from '../../compare/site-access.ts';
import type { Agent } from '../../core/agent.ts';
import { groupBy } from '../../core/collections.ts';
import { allows } from '../../core/glob.ts';
import { successors } from '../../crawlers/former-names.ts';
import { findCrawler } from '../../crawlers/registry.ts';
import { isForAi, mainFirst } from '../../crawlers/roles.ts';
import type { SiteAccess } from '../../model/change.ts';
import type { Coverage, LeftOutReason, NotEnforced } from '../../model/server-rules.ts';

function fateOf(agent: Agent, access: SiteAccess): LeftOutReason | 'refused' {
  const crawler = findCrawler(agent.name);
  if (crawler === undefined) return successors.has(agent.name.toLowerCase()) ? 'retired' : 'unregistered';
  if (!isForAi(crawler)) return 'not-ai';
  if (!crawler.sendsRequests) return 'sends-no-requests';
  return access === 'closed' ? 'refused' : 'partly-open';
}

/** What rules can enforce that refuse a crawler everywhere or nowhere. */
export function coverageOf(reading: Reading): Coverage {
  const agentsByRules = groupBy(reading.agents, (agent) => reading.rulesFor(agent));
  // Any exception counts, even one for llms.txt: the server must not refuse what the file allows.
  const accessByRules = new Map([...agentsByRules.keys()].map((rules) => [rules, siteAccess(rules, 'files')]));
  const access = (agent: Agent): SiteAccess => accessByRules.get(reading.rulesFor(agent)) ?? 'open';
  const blocked = reading.agents.filter((agent) => agent.name !== '*' && access(agent) !== 'open');
  const byFate = groupBy(blocked, (agent) => fateOf(agent, access(agent)));
  const agents = (fate: LeftOutReason | 'refused'): string[] =>
    mainFirst((byFate.get(fate) ?? []).map(({ name }) => name));
  const reasons: LeftOutReason[] = ['sends-no-requests', 'partly-open', 'not-ai', 'retired', 'unregistered'];
  return {
    refused: agents('refused'),
    partlyRefused: [],
    leftOut: reasons.filter((reason) => byFate.has(reason)).map((reason) => ({ reason, agents: agents(reason) })),
    notEnforced: linesNotEnforced(reading, accessByRules),
  };
}

function linesNotEnforced(reading: Reading, accessByRules: ReadonlyMap<Rules, SiteAccess>): NotEnforced[] {
  const unnamed = reading.agents.filter(({ name }) => name === '*').map((agent) => reading.rulesFor(agent));
  const extras = reading.outline('rfc9309').groups.flatMap((group) => group.extras);
  const pathRules = [...accessByRules].flatMap(([rules, access]) =>
    access === 'closed' ? [] : rules.globs.filter((glob) => !allows(glob)),
  );
  const entries = {
    'unnamed-crawlers': unnamed.flatMap((rules) =>
      accessByRules.get(rules) === 'closed' ? (catchAllBlock(rules)?.entry ?? []) : [],
    ),
    paths: pathRules.map(({ entry }) => entry),
    'crawl-delay': extras.filter(({ field }) => field === 'crawl-delay'),
    signals: extras.filter(({ field }) => field !== 'crawl-delay'),
  };
  return (Object.keys(entries) as NotEnforced['kind'][])
    .map((kind) => ({ kind, lines: [...new Set(entries[kind].map(({ line }) => line))].sort((a, b) => a - b) }))
    .filter(({ lines }) => lines.length > 0);
}
