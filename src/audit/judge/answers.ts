import { isForAiAnswers, MAJOR_TRAINING_NAMES } from '../../crawlers/roles.ts';
import type { PageResult, PlainAnswer } from '../../model/audit-report.ts';
import type { Question, Standing, Verdict } from '../../model/audit-verdicts.ts';
import type { SiteAccess } from '../../model/change.ts';
import type { Crawler } from '../../model/crawler.ts';
import { isKeptOut } from '../../model/outcome.ts';
import type { Evidence } from '../evidence.ts';
import type { AuditedCrawler } from '../plan.ts';
import { directiveFor } from './page-findings.ts';
import { copyOf, type Probe } from './probes.ts';

const CONCERNS: Record<Question, (crawler: Crawler) => boolean> = {
  search: ({ purpose }) => purpose === 'search',
  aiSearch: isForAiAnswers,
  training: ({ token }) => MAJOR_TRAINING_NAMES.includes(token),
};

/** The three plain answers. They are about the whole site and the main crawlers, as far as the audit can tell. */
export function plainAnswers(
  evidence: Evidence,
  byAgent: ReadonlyMap<AuditedCrawler, Probe[]>,
): Record<Question, PlainAnswer> {
  const answer = (question: Question): PlainAnswer => {
    const crawlers: PlainAnswer['crawlers'] = { closed: [], limited: [], unconfirmed: [], unknown: [], open: [] };
    for (const [agent, probes] of byAgent) {
      if (agent.crawler?.main && CONCERNS[question](agent.crawler))
        crawlers[standingOf(evidence, agent, probes, question)].push(agent.token);
    }
    return { verdict: verdictOn(question, crawlers), crawlers };
  };
  return {
    search: answer('search'),
    aiSearch: answer('aiSearch'),
    training: { ...answer('training'), signalled: signalsNoTraining(evidence) },
  };
}

function standingOf(evidence: Evidence, agent: AuditedCrawler, probes: Probe[], question: Question): Standing {
  const home = probes.find(({ page }) => page.url === `${evidence.origin}/`);
  // A site whose home page moves to another host lives there.
  const origins = new Set([evidence.origin, new URL(home?.page.controls.browser.url ?? evidence.origin).origin]);
  const isNeverServed = probes.every(({ seen }) => seen?.server !== 'served');
  const copies = [...origins].flatMap((origin) => {
    const own = copyOf(evidence, origin, agent);
    // Refused the file and the pages alike, the real crawler is either stopped too, or reads the published file.
    return (own !== null && isKeptOut(own) && isNeverServed ? evidence.surveys.get(origin)?.published : own) ?? [];
  });
  // An outage keeps crawlers out, but refuses nothing.
  if (question === 'training' && copies.some(({ state }) => state === 'unreachable')) return 'unknown';
  const access = copies.map(({ rulebook }) => rulebook?.siteAccess(agent.token));
  const isHomeUnlisted = question === 'search' && home !== undefined && directiveFor(home, 'noindex') !== undefined;
  const standing = standingOn(
    `${evidence.origin}/`,
    access,
    probes.map(({ result }) => result),
    isHomeUnlisted,
  );
  return standing === 'open' && agent.userAgent === null && agent.crawler?.sendsRequests ? 'unconfirmed' : standing;
}

/** How a crawler stands with the whole site. Only a refusal of the home page too speaks for all of it. */
export function standingOn(
  home: string,
  access: (SiteAccess | undefined)[],
  pages: PageResult[],
  isHomeUnlisted: boolean,
): Standing {
  if (access.includes('closed')) return 'closed';
  if (access.includes(undefined)) return 'unknown';
  const allowed = pages.filter(({ rules }) => rules === 'allowed');
  const blocked = allowed.filter(({ agreement }) => agreement === 'server-blocks');
  if (blocked.length === allowed.length && blocked.some(({ url }) => url === home)) return 'closed';
  const isHomeClosed = pages.some(({ url, rules }) => url === home && rules === 'disallowed');
  if (blocked.length > 0 || access.includes('limited') || isHomeClosed || isHomeUnlisted) return 'limited';
  return allowed.length > 0 && allowed.every(({ agreement }) => agreement === 'inconclusive') ? 'unconfirmed' : 'open';
}

export function verdictOn(question: Question, crawlers: PlainAnswer['crawlers']): Verdict {
  return question === 'training' ? refusalVerdict(crawlers) : reachVerdict(crawlers);
}

function reachVerdict({ closed, limited, unconfirmed, unknown, open }: PlainAnswer['crawlers']): Verdict {
  if (closed.length + limited.length > 0)
    return limited.length + unconfirmed.length + unknown.length + open.length === 0 ? 'no' : 'partly';
  return unknown.length > 0 ? 'unknown' : unconfirmed.length > 0 ? 'unconfirmed' : 'yes';
}

function refusalVerdict(crawlers: PlainAnswer['crawlers']): Verdict {
  const reach = reachVerdict(crawlers);
  return reach === 'no' ? 'yes' : reach === 'yes' || reach === 'unconfirmed' ? 'no' : reach;
}

function signalsNoTraining({ own }: Evidence): boolean {
  const { state, rulebook } = own.published;
  if (state !== 'ok' || !rulebook) return false;
  const { contentSignal, contentUsage, aiTraining } = rulebook.robots.signals('/', '*');
  return contentSignal['ai-train'] === 'no' || contentUsage['train-ai'] === 'n' || aiTraining === 'disallowed';
}
