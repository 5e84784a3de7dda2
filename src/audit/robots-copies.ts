import { ROBOTS_PATH } from '../core/robots.ts';
import type { RobotsState } from '../model/audit-verdicts.ts';
import { type Answer, isKeptOut, isRateLimited } from '../net/answer.ts';
import type { HttpClient } from '../net/client.ts';
import { contentOf, type FetchState, requestRobots, stateOf } from '../net/robots-file.ts';
import { BROWSER } from '../net/user-agents.ts';
import type { Agent } from './plan.ts';
import { Rulebook } from './rulebook.ts';
import { type Survey, survey } from './survey.ts';

/** An answer for robots.txt, with what it means. */
export interface Copy extends Omit<Answer, 'body'> {
  state: RobotsState;
  /** Null where the file is hidden. */
  rulebook: Rulebook | null;
}

/** As the crawler that received it must take it. */
type Received = Copy & { state: FetchState; rulebook: Rulebook };

/** The file says what holds: it was served, or is known not to be there. */
export function isKnown(copy: Copy): copy is Copy & { rulebook: Rulebook & { content: Uint8Array } } {
  return copy.state !== 'hidden' && copy.state !== 'unreachable';
}

const isNormal = (copy: Received): boolean => !isKeptOut(copy) && copy.state !== 'unreachable';
const asPublished = (copy: Received): Copy => (isKeptOut(copy) ? { ...copy, state: 'hidden', rulebook: null } : copy);

/** One origin's robots.txt, as each name received it. */
export class OriginCopies {
  /** What a browser gets. */
  readonly published: Copy;
  readonly survey: Survey<Received>;

  constructor(result: Survey<Received>) {
    const { browser, 'unknown-bot': bot } = result.controls;
    this.survey = result;
    this.published = asPublished(
      browser.state === 'unreachable' && !isKeptOut(browser) && isNormal(bot) ? bot : browser,
    );
  }

  /** The copy that a crawler's rules come from: its own, unless that may be owed to the audit's pace or to chance. */
  copyFor(token: string): Copy {
    const own = this.survey.seen.get(token);
    if (own === undefined || isNormal(own)) return own ?? this.published;
    const mayBeOwedToPace = isRateLimited(own) || this.survey.rechecks.some(({ seen }) => !isNormal(seen));
    const mayBeChance = own.state === 'unreachable' && this.survey.isFlaky();
    return mayBeOwedToPace || mayBeChance || !isKnown(this.published) ? this.published : own;
  }
}

/** Fetches the robots.txt of each origin that an audit meets, once. */
export class RobotsCopies {
  /** Settles when the first request that was made has ended. */
  firstAnswer: Promise<unknown> | null = null;
  private readonly client: HttpClient;
  private readonly rulebooks: Rulebook[] = [];
  private readonly surveys = new Map<string, Promise<OriginCopies>>();
  private readonly glances = new Map<string, Promise<Copy>>();

  constructor(client: HttpClient) {
    this.client = client;
  }

  /** As every one of these crawlers. `onAnswer` is called after each request. */
  surveyed(origin: string, from: URL | null, agents: readonly Agent[], onAnswer = () => {}): Promise<OriginCopies> {
    const copies = this.surveys.get(origin) ?? this.survey(origin, from, agents, onAnswer);
    this.surveys.set(origin, copies);
    return copies;
  }

  /** As a browser only. A host that was merely come across is not asked twice. */
  published(origin: string, from: URL | null): Promise<Copy> {
    const copy =
      this.surveys.get(origin)?.then(({ published }) => published) ??
      this.glances.get(origin) ??
      this.ask(origin, from, BROWSER, from === null).then(asPublished);
    this.glances.set(origin, copy);
    return copy;
  }

  private async survey(
    origin: string,
    from: URL | null,
    agents: readonly Agent[],
    onAnswer: () => void,
  ): Promise<OriginCopies> {
    const subject = {
      ask: (userAgent: string, retry: boolean) => this.ask(origin, from, userAgent, retry).finally(onAnswer),
      isNormal,
      differs: (seen: Received, browser: Received) =>
        seen.state !== browser.state || isKeptOut(seen) || seen.rulebook !== browser.rulebook,
    };
    const copies = new OriginCopies(await survey(this.client, subject, agents));
    // Where all were sent on to another origin's file, that one has been surveyed too.
    const { url } = copies.published;
    const target = new URL(url).origin;
    const allEndedThere =
      url === target + ROBOTS_PATH && [...copies.survey.seen.values()].every((one) => one.url === url);
    if (allEndedThere && isKnown(copies.published) && copies.published.failure === null && !this.surveys.has(target))
      this.surveys.set(target, Promise.resolve(copies));
    return copies;
  }

  private async ask(origin: string, from: URL | null, userAgent: string, retry: boolean): Promise<Received> {
    const asked = requestRobots(this.client, origin, { userAgent, from, retry });
    this.firstAnswer ??= asked;
    const answer = await asked;
    const content = contentOf(answer);
    let rulebook = this.rulebooks.find((known) => known.has(content));
    if (rulebook === undefined) {
      rulebook = new Rulebook(content);
      this.rulebooks.push(rulebook);
    }
    const { body: _, ...rest } = answer;
    return { ...rest, state: stateOf(answer), rulebook };
  }
}
