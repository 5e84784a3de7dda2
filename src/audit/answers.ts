import { isForAiAnswers, MAJOR_TRAINING_NAMES } from '../crawlers/roles.ts';
import type { PlainAnswer } from '../model/audit-report.ts';
import type { Question, Standing, Verdict } from '../model/audit-verdicts.ts';
import type { Crawler } from '../model/crawler.ts';
import { isKeptOut } from '../net/answer.ts';
import { directiveFor } from './findings/page.ts';
import { copyOf, type Encounter, type Evidence } from './judge.ts';
import type { Agent } from './plan.ts';
import { standingOn } from './standing.ts';

const CONCERNS: Record<Question, (crawler: Crawler) => boolean> = {
  search: ({ purpose }) => purpose === 'search',
  aiSearch: isForAiAnswers,
  training: ({ token }) => MAJOR_TRAINING_NAMES.includes(token),
};

/** The three plain answers. They are about the whole site and the main crawlers, as far as the audit can tell. */
export function plainAnswers(
  evidence: Evidence,
  byAgent: ReadonlyMap<Agent, Encounter[]>,
): Record<Question, PlainAnswer> {
  const answer = (question: Question): PlainAnswer => {
    const crawlers: PlainAnswer['crawlers'] = { closed: [], limited: [], unconfirmed: [], unknown: [], open: [] };
    for (const [agent, encounters] of byAgent) {
      if (agent.crawler?.main && CONCERNS[question](agent.crawler))
        crawlers[standingOf(evidence, agent, encounters, question)].push(agent.token);
    }
    return { verdict: verdictOn(question, crawlers), crawlers };
  };
  return {
    search: answer('search'),
    aiSearch: answer('aiSearch'),
    training: { ...answer('training'), signalled: signalsNoTraining(evidence) },
  };
}

function standingOf(evidence: Evidence, agent: Agent, encounters: Encounter[], question: Question): Standing {
  const home = encounters.find(({ page }) => page.url === `${evidence.origin}/`);
  // A site whose home page moves to another host lives there.
  const origins = new Set([evidence.origin, new URL(home?.page.controls.browser.url ?? evidence.origin).origin]);
  const isNeverServed = encounters.every(({ seen }) => seen?.server !== 'served');
  const copies = [...origins].flatMap((origin) => {
    const own = copyOf(evidence, origin, agent);
    // Refused the file and the pages alike, the real crawler is either stopped too, or reads the published file.
    return (own !== null && isKeptOut(own) && isNeverServed ? evidence.copies.get(origin)?.published : own) ?? [];
  });
  // An outage keeps crawlers out, but refuses nothing.
  if (question === 'training' && copies.some(({ state }) => state === 'unreachable')) return 'unknown';
  return standingOn({
    access: copies.map(({ rulebook }) => rulebook?.siteAccess(agent.token)),
    pages: encounters.map(({ result }) => result),
    home: `${evidence.origin}/`,
    isHomeUnlisted: question === 'search' && home !== undefined && directiveFor(home, 'noindex') !== undefined,
    isUnasked: agent.userAgent === null && agent.crawler?.sendsRequests === true,
  });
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

function signalsNoTraining({ copies, origin }: Evidence): boolean {
  const { state, rulebook } = copies.get(origin)?.published ?? {};
  if (state !== 'ok' || !rulebook) return false;
  const { contentSignal, contentUsage, aiTraining } = rulebook.robots.signals('/', '*');
  return contentSignal['ai-train'] === 'no' || contentUsage['train-ai'] === 'n' || aiTraining === 'disallowed';
}
