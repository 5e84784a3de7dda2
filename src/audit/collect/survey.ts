import type { Control } from '../../model/audit-verdicts.ts';
import { isKeptOut, isRateLimited, type Outcome } from '../../model/outcome.ts';
import { BROWSER, UNKNOWN_BOT } from '../../model/user-agents.ts';
import type { HttpClient } from '../../net/client.ts';
import type { Survey } from '../evidence.ts';
import type { AuditedCrawler } from '../plan.ts';

const REST_BEFORE_SECOND_LOOK = 250;
const HEAD_START = 500;
const CRAWLERS_FOR_EACH_CONTROL = 3;
const CONTROL_HEADERS: Record<Control, string> = { browser: BROWSER, 'unknown-bot': UNKNOWN_BOT };

/** How to ask for one address, and how to tell its answers apart. */
export interface Subject<Seen> {
  ask(userAgent: string, retry: boolean): Promise<Seen>;
  /** Whether a control's answer can serve as a yardstick. */
  isNormal(seen: Seen): boolean;
  differs(seen: Seen, browser: Seen): boolean;
}

/**
 * Asks as both controls, then as each crawler. An answer that differs from the browser's is asked for again with
 * controls in between, so that a hiccup, or a limit that the audit itself ran into, is not taken for a rule on a name.
 */
export async function survey<Seen extends Outcome>(
  client: HttpClient,
  subject: Subject<Seen>,
  agents: readonly AuditedCrawler[],
): Promise<Survey<Seen>> {
  const settled = async (userAgent: string): Promise<Seen> => {
    const seen = await subject.ask(userAgent, true);
    if (!isKeptOut(seen) || isRateLimited(seen)) return seen;
    await client.pause(REST_BEFORE_SECOND_LOOK);
    return subject.ask(userAgent, true);
  };
  const first = settled(BROWSER);
  const [browser, bot] = await Promise.all([first, headStart(first).then(() => settled(UNKNOWN_BOT))]);
  const result: Survey<Seen> = { controls: { browser, 'unknown-bot': bot }, seen: new Map(), rechecks: [] };
  if (isFutile(browser) && isFutile(bot)) return result;

  const ask = async ({ token, userAgent }: AuditedCrawler, retry: boolean): Promise<void> => {
    if (userAgent !== null) result.seen.set(token, await subject.ask(userAgent, retry));
  };
  await Promise.all(agents.map((agent) => ask(agent, subject.isNormal(browser) || subject.isNormal(bot))));
  const doubtful = agents.filter(({ token }) => {
    const seen = result.seen.get(token);
    return seen !== undefined && subject.isNormal(browser) && !isFutile(seen) && subject.differs(seen, browser);
  });
  if (doubtful.length === 0) return result;

  const recheck = async (control: Control): Promise<void> => {
    if (!subject.isNormal(result.controls[control])) return;
    const seen = await subject.ask(CONTROL_HEADERS[control], true);
    result.rechecks.push({ control, seen });
  };
  await client.pause(REST_BEFORE_SECOND_LOOK);
  await Promise.all([
    ...doubtful.flatMap((agent, index) =>
      index > 0 && index % CRAWLERS_FOR_EACH_CONTROL === 0
        ? [recheck('browser'), ask(agent, true)]
        : [ask(agent, true)],
    ),
    recheck('browser'),
    recheck('unknown-bot'),
  ]);
  return result;
}

/** Lets a request go first, so that the strictest rate limit answers it, without waiting long for a dead server. */
export function headStart(request: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, HEAD_START);
    const end = (): void => {
      clearTimeout(timer);
      resolve();
    };
    request.then(end, end);
  });
}

const FUTILE: readonly Outcome['failure'][] = [
  'no-such-host',
  'connection-refused',
  'tls',
  'timeout',
  'slow-body',
  'network',
  'private-address',
];

/** Asking again would only cost time, or be rude. */
function isFutile(outcome: Outcome): boolean {
  return FUTILE.includes(outcome.failure) || isRateLimited(outcome);
}
