import pLimit from 'p-limit';
import type { HttpClient } from '../net/client.ts';
import { type Evidence, hopsOf } from './judge.ts';
import { type PageSurvey, surveyPage } from './page-survey.ts';
import type { Agent, Plan } from './plan.ts';
import type { OriginCopies, RobotsCopies } from './robots-copies.ts';

const MOST_HOP_ORIGINS = 10;

/** The pages two at a time, which keeps a host's slots full and lets a second look follow soon after the first. */
export async function surveyPages(client: HttpClient, plan: Plan, onAnswer: () => void): Promise<PageSurvey[]> {
  return pLimit(2).map(plan.pages, (url) => surveyPage(client, url, plan.chosen, onAnswer));
}

/** Adds the robots.txt of each origin that the pages' redirects pass, as the crawlers that get there receive it. */
export async function withHopOrigins(
  copies: RobotsCopies,
  plan: Plan,
  own: OriginCopies,
  pages: PageSurvey[],
): Promise<Evidence> {
  const hops = new Map<string, { from: URL; agents: Set<Agent> }>();
  const pass = (route: string[], agent: Agent | null): void => {
    for (const [index, url] of route.entries()) {
      const [origin, previous] = [new URL(url).origin, route[index - 1]];
      if (previous === undefined || origin === plan.origin) continue;
      const hop = hops.get(origin) ?? { from: new URL(previous), agents: new Set() };
      hops.set(origin, hop);
      if (agent !== null) hop.agents.add(agent);
    }
  };
  for (const page of pages) pass(hopsOf(page.controls.browser), null);
  for (const agent of plan.chosen) {
    for (const seen of pages.flatMap((page) => page.seen.get(agent.token) ?? [])) pass(hopsOf(seen), agent);
  }
  const others = await Promise.all(
    [...hops]
      .slice(0, MOST_HOP_ORIGINS)
      .map(async ([origin, { from, agents }]) => [origin, await copies.surveyed(origin, from, [...agents])] as const),
  );
  return { origin: plan.origin, pages, copies: new Map([[plan.origin, own], ...others]) };
}
