import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { header } from '../model/http.ts';
import { BROWSER } from '../model/user-agents.ts';
import type { Answer } from './answer.ts';

export const REQUESTS_PER_HOST = 4;
/** In milliseconds, as all times here: the most that one request waits. */
const LONGEST_WAIT = 30_000;
/** A 503 that asks for more is maintenance, which no audit can wait out. */
const LONGEST_WAIT_AFTER_503 = 3000;
const FIRST_WAIT = 400;
const MOST_WAITS = 3;
/** Once this many requests in a row are told to stay away, it is likely the sender that is meant. */
const MOST_SENT_AWAY = 4;
/** A name is not sent again when it has been told so twice: the first time may have been about robots.txt alone. */
const TIMES_SENT_AWAY = 2;

interface Sending {
  userAgent: string;
  retry: boolean;
  /** With nothing else under way, even where the host has not objected. */
  isAlone?: boolean;
  attempt(): Promise<Answer>;
}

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

const longestWait = ({ status }: Answer): number => (status === 503 ? LONGEST_WAIT_AFTER_503 : LONGEST_WAIT);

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
  private readonly timeout: number;
  private readonly oneAtATime = pLimit(1);
  private readonly underWay = new Set<Promise<Answer>>();
  private isSlow = false;
  private notBefore = 0;
  private gap = 0;
  private longestAnswer = 0;
  /** Names for which waiting did not help, and how often each name was told to stay away for long. */
  private readonly hopeless = new Set<string>();
  private readonly sentAway = new Map<string, number>();
  private sentAwayInARow = 0;

  constructor(closed: AbortSignal, timeout: number) {
    this.closed = closed;
    this.timeout = timeout;
  }

  slowDown(): void {
    this.isSlow = true;
  }

  /** Sends a request when it is due, and again while the host objects. Null if it must not be sent at all. */
  async send(sending: Sending): Promise<Answer | null> {
    const mustQueue = this.isSlow || sending.isAlone || this.oneAtATime.activeCount > 0;
    const first = mustQueue ? null : await this.attempt(sending);
    if (first !== null && !asksToSlowDown(first)) return first;
    return this.oneAtATime(async () => {
      await Promise.allSettled(this.underWay);
      const answer = first ?? ((await this.turn(sending.userAgent, this.gap)) ? await this.attempt(sending) : null);
      this.gap = this.gap > FIRST_WAIT / 4 ? this.gap * 0.7 : 0;
      return answer !== null && sending.retry ? this.waitOut(answer, sending) : answer;
    });
  }

  private async waitOut(objection: Answer, sending: Sending): Promise<Answer> {
    const { userAgent } = sending;
    let answer = objection;
    for (let retry = 0; asksToSlowDown(answer); retry++) {
      const wait = FIRST_WAIT * 2 ** retry;
      if (!this.isWorthRetrying(answer, userAgent, retry) || !(await this.turn(userAgent, wait))) {
        this.hopeless.add(userAgent);
        break;
      }
      answer = await this.attempt(sending);
      if (!asksToSlowDown(answer)) this.gap = wait;
    }
    return answer;
  }

  private async attempt({ attempt, userAgent }: Sending): Promise<Answer> {
    const start = performance.now();
    const pending = attempt();
    this.underWay.add(pending);
    const answer = await pending.finally(() => this.underWay.delete(pending));
    if (answer.failure === null) this.longestAnswer = Math.max(this.longestAnswer, performance.now() - start);
    if (answer.failure === 'timeout') this.heedTimeout();
    if (asksToSlowDown(answer)) this.heedObjection(answer, userAgent);
    else if (this.underWay.size === 0) this.sentAwayInARow = 0;
    return answer;
  }

  /** Where answers are slow, requests may be queueing for one worker, which still has the abandoned one to finish. */
  private heedTimeout(): void {
    if (this.longestAnswer < this.timeout / REQUESTS_PER_HOST) return;
    this.slowDown();
    this.notBefore = Math.max(this.notBefore, performance.now()) + this.longestAnswer;
  }

  private heedObjection(answer: Answer, userAgent: string): void {
    this.slowDown();
    const asked = retryAfter(answer) ?? 0;
    if (asked > longestWait(answer)) {
      this.sentAway.set(userAgent, (this.sentAway.get(userAgent) ?? 0) + 1);
      this.sentAwayInARow++;
    } else if (!this.hopeless.has(userAgent)) {
      // A name that waiting has not helped is refused, and the others need not wait on its account.
      this.notBefore = Math.max(this.notBefore, performance.now() + asked);
    }
  }

  private isWorthRetrying(answer: Answer, userAgent: string, retriesMade: number): boolean {
    const most = this.hopeless.has(userAgent) ? 0 : this.hopeless.size > 0 ? 1 : MOST_WAITS;
    return retriesMade < most && (retryAfter(answer) ?? 0) * (retriesMade + 1) <= longestWait(answer);
  }

  /** Where the sender seems to be meant, only the browser goes on. If it is served, it was the names after all. */
  private isWelcome(userAgent: string): boolean {
    if ((this.sentAway.get(userAgent) ?? 0) >= TIMES_SENT_AWAY) return false;
    return this.sentAwayInARow < MOST_SENT_AWAY || userAgent === BROWSER;
  }

  private async turn(userAgent: string, leastWait: number): Promise<boolean> {
    const due = performance.now() + leastWait;
    for (;;) {
      if (!this.isWelcome(userAgent)) return false;
      const wait = Math.ceil(Math.max(due, this.notBefore) - performance.now());
      if (wait <= 0) return true;
      await sleep(wait, undefined, { signal: this.closed });
    }
  }
}
