import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { type Answer, header } from './answer.ts';

export const REQUESTS_PER_HOST = 4;
/** In milliseconds, as all times here: the most that one request waits, and that one host is waited for in all. */
const LONGEST_WAIT = 30_000;
const PATIENCE = 60_000;
const FIRST_WAIT = 400;
const MOST_WAITS = 3;
const [SHORTEST_GAP, LONGEST_GAP] = [50, 2000];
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
export function asksToSlowDown({ status, wall }: Answer): boolean {
  return wall === null && (status === 429 || status === 503);
}

function retryAfter({ headers }: Answer): number | null {
  const value = header(headers, 'retry-after').trim();
  const now = Date.parse(header(headers, 'date')) || Date.now();
  const wait = /^\d+(?:\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now;
  return Number.isNaN(wait) ? null : Math.max(0, wait);
}

/** How fast one host is asked: at full speed until it objects, then with a gap that shrinks while all goes well. */
export class Pace {
  private nextStart = 0;
  private gap = 0;
  private paused = 0;
  private readonly sentAway = new Set<string>();

  /** Waits until a request may start. False if it must not be sent at all. */
  async turn(userAgent: string, signal: AbortSignal): Promise<boolean> {
    for (;;) {
      if (this.paused > PATIENCE || this.sentAway.size >= MOST_SENT_AWAY || this.sentAway.has(userAgent)) return false;
      const wait = this.nextStart - performance.now();
      if (wait <= 0) break;
      await sleep(Math.ceil(wait), undefined, { signal });
    }
    this.nextStart = performance.now() + this.gap;
    return true;
  }

  wentWell(): void {
    this.gap = this.gap > SHORTEST_GAP ? this.gap * 0.8 : 0;
  }

  /** Pauses the host after a request's `attempt`-th objection. True if that request is worth sending again. */
  slowDown(answer: Answer, userAgent: string, attempt: number, mayRetry: boolean): boolean {
    const asked = retryAfter(answer);
    if (asked !== null && asked > LONGEST_WAIT) {
      this.sentAway.add(userAgent);
      return false;
    }
    const retries = mayRetry && attempt <= MOST_WAITS && (asked ?? 0) * attempt <= LONGEST_WAIT;
    const wait = Math.max(asked ?? 0, retries ? FIRST_WAIT * 2 ** (attempt - 1) : 0);
    const now = performance.now();
    this.paused += Math.max(0, now + wait - Math.max(now, this.nextStart));
    this.nextStart = Math.max(this.nextStart, now + wait);
    if (retries && attempt === 1) this.gap = Math.min(LONGEST_GAP, Math.max(SHORTEST_GAP, this.gap * 1.5));
    return retries;
  }
}
