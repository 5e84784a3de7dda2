import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { type Answer, header } from './answer.ts';

export const REQUESTS_PER_HOST = 4;
/** In milliseconds, as all times here: the most that one request waits, and that one host is waited for in all. */
const LONGEST_WAIT = 30_000;
const PATIENCE = 90_000;
const FIRST_WAIT = 400;
const MOST_WAITS = 3;
/** Once this many names are told to stay away, it is the sender that is meant. */
const MOST_SENT_AWAY = 3;

const slots = new Map<string, { limit: LimitFunction; users: number }>();

/** Runs a job in one of a host's slots, which all clients in the process share. */
export async function inSlot<Result>(host: string, job: () => Promise<Result>): Promise<Result> {
  const entry = slots.get(host) ?? { limit: pLimit(REQUESTS_PER_HOST), users: 0 };
  slots.set(host, entry);
  entry.users++;
  try {
    return await entry.limit(job);
  } finally {
    if (--entry.users === 0) slots.delete(host);
  }
}

/** 503 counts too, since that is what nginx's rate limit answers unless told otherwise. */
function asksToSlowDown({ status, wall }: Answer): boolean {
  return wall === null && (status === 429 || status === 503);
}

function retryAfter({ headers }: Answer): number | null {
  const value = header(headers, 'retry-after').trim();
  const now = Date.parse(header(headers, 'date')) || Date.now();
  const wait = /^\d+(?:\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now;
  return Number.isNaN(wait) ? null : Math.max(0, wait);
}

/**
 * How fast one host is asked: at full speed until it objects. From then on each request has the host to itself, retries
 * included, so that a rate limit cannot starve one name and look like a block of it.
 */
export class Pace {
  private readonly closed: AbortSignal;
  private readonly oneAtATime = pLimit(1);
  private hasObjected = false;
  private notBefore = 0;
  private gap = 0;
  private waited = 0;
  /** Names for which waiting did not help, and names that were told to stay away for long. */
  private readonly hopeless = new Set<string>();
  private readonly sentAway = new Set<string>();

  constructor(closed: AbortSignal) {
    this.closed = closed;
  }

  /** Sends a request when it is due, and again while the host objects. Null if it must not be sent at all. */
  async send(userAgent: string, mayRetry: boolean, attempt: () => Promise<Answer>): Promise<Answer | null> {
    const heeded = async (): Promise<Answer> => this.heed(await attempt(), userAgent);
    const first = this.hasObjected ? null : await heeded();
    if (first !== null && !asksToSlowDown(first)) return first;
    return this.oneAtATime(async () => {
      let answer = first ?? ((await this.turn(userAgent, this.gap)) ? await heeded() : null);
      this.gap = this.gap > FIRST_WAIT / 4 ? this.gap * 0.7 : 0;
      for (let retry = 0; answer !== null && asksToSlowDown(answer); retry++) {
        if (!mayRetry) break;
        const wait = FIRST_WAIT * 2 ** retry;
        if (!this.isWorthRetrying(answer, userAgent, retry) || !(await this.turn(userAgent, wait))) {
          this.hopeless.add(userAgent);
          break;
        }
        answer = await heeded();
        if (!asksToSlowDown(answer)) this.gap = wait;
      }
      return answer;
    });
  }

  private heed(answer: Answer, userAgent: string): Answer {
    if (!asksToSlowDown(answer)) return answer;
    this.hasObjected = true;
    const asked = retryAfter(answer) ?? 0;
    if (asked > LONGEST_WAIT) this.sentAway.add(userAgent);
    else this.notBefore = Math.max(this.notBefore, performance.now() + asked);
    return answer;
  }

  private isWorthRetrying(answer: Answer, userAgent: string, retriesMade: number): boolean {
    const most = this.hopeless.has(userAgent) ? 0 : this.hopeless.size > 0 ? 1 : MOST_WAITS;
    return retriesMade < most && (retryAfter(answer) ?? 0) * (retriesMade + 1) <= LONGEST_WAIT;
  }

  private async turn(userAgent: string, leastWait: number): Promise<boolean> {
    const due = performance.now() + leastWait;
    for (;;) {
      if (this.sentAway.size >= MOST_SENT_AWAY || this.sentAway.has(userAgent)) return false;
      const wait = Math.ceil(Math.max(due, this.notBefore) - performance.now());
      if (wait <= 0) return true;
      if (this.waited + wait > PATIENCE) return false;
      this.waited += wait;
      await sleep(wait, undefined, { signal: this.closed });
    }
  }
}
