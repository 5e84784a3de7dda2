import type { RobotsFile } from '../core/robots.ts';
import { shorten } from '../messages/quote.ts';
import type { Crawler } from '../model/crawler.ts';
import type { BrokenRule, CrawlerActivity, Statuses } from '../model/log-report.ts';
import { maskQuery } from '../model/masking.ts';
import { isRefusal, isServed } from '../model/outcome.ts';
import { detached, isPage, isRobotsPath, type LoggedRequest, pathOf } from './formats/request.ts';
import { timeText } from './scope.ts';
import { PathCounter } from './top-counter.ts';

export const DAY = 86_400_000;
const PATHS_KEPT = 2000;
const REFUSED_PATHS_KEPT = 500;
const LONGEST_EXAMPLE = 300;

class Counts extends Map<number, number> {
  add(key: number): void {
    this.set(key, (this.get(key) ?? 0) + 1);
  }

  summary(): { requests: number; statuses: Statuses } {
    return { requests: [...this.values()].reduce((sum, count) => sum + count, 0), statuses: Object.fromEntries(this) };
  }
}

/** Adds up the requests under one crawler's name, and holds each against the rules. */
export class CrawlerTally {
  readonly crawler: Crawler;
  /** Requests by the number of their day since 1970. */
  readonly days = new Counts();
  /** Pages whose content it got. */
  pagesServed = 0;
  private readonly robots: RobotsFile | null;
  private readonly statuses = new Counts();
  private readonly paths = new PathCounter(PATHS_KEPT);
  private readonly refusals = new Counts();
  private readonly failures = new Counts();
  private readonly refusedPaths = new PathCounter(REFUSED_PATHS_KEPT);
  private readonly robotsStatuses = new Counts();
  /** By deciding line. Null where that line allows. */
  private readonly rules = new Map<number, BrokenRule | null>();
  private lastRobots: { time: number; status: number } | null = null;
  private servedDisallowed = 0;
  private bytes = 0;
  private firstSeen = Number.POSITIVE_INFINITY;
  private lastSeen = Number.NEGATIVE_INFINITY;

  constructor(crawler: Crawler, robots: RobotsFile | null) {
    this.crawler = crawler;
    this.robots = robots;
  }

  add(request: LoggedRequest): void {
    const { time, status } = request;
    this.statuses.add(status);
    this.days.add(Math.floor(time / DAY));
    this.bytes += request.bytes;
    if (time < this.firstSeen) this.firstSeen = time;
    if (time > this.lastSeen) this.lastSeen = time;
    const path = pathOf(request);
    if (path === null) return;
    const shown = maskQuery(path);
    this.paths.add(shown);
    if (isServed(status) && isPage(path)) this.pagesServed++;
    if (isRobotsPath(path)) {
      this.robotsStatuses.add(status);
      if (time >= (this.lastRobots?.time ?? 0)) this.lastRobots = { time, status };
    } else this.judge(path, shown, status);
  }

  activity(identity: Pick<CrawlerActivity, 'identity' | 'doubt'>): CrawlerActivity {
    const { token, operator, purpose } = this.crawler;
    const rules = [...this.rules.values()].flatMap((rule) => rule ?? []);
    return {
      token,
      operator,
      purpose,
      ...identity,
      ...this.statuses.summary(),
      bytes: this.bytes,
      firstSeen: timeText(this.firstSeen),
      lastSeen: timeText(this.lastSeen),
      top: this.paths.summary(),
      disallowed: {
        requests: rules.reduce((sum, { requests }) => sum + requests, 0),
        served: this.servedDisallowed,
        rules: rules.sort((a, b) => b.requests - a.requests || a.line - b.line),
      },
      refused: { ...this.refusals.summary(), ...this.refusedPaths.summary() },
      failed: this.failures.summary(),
      robotsTxt: {
        ...this.robotsStatuses.summary(),
        lastStatus: this.lastRobots?.status ?? null,
        lastSeen: this.lastRobots && timeText(this.lastRobots.time),
      },
    };
  }

  private judge(path: string, shown: string, status: number): void {
    const broken = this.brokenRule(path);
    if (broken !== null) {
      broken.requests++;
      if (isServed(status)) this.servedDisallowed++;
    } else if (isRefusal(status)) {
      this.refusals.add(status);
      this.refusedPaths.add(shown);
    } else if (status >= 500) this.failures.add(status);
  }

  private brokenRule(path: string): BrokenRule | null {
    if (this.robots === null) return null;
    const { token } = this.crawler;
    const line = this.robots.decidingLine(path, token);
    let broken = this.rules.get(line);
    if (broken === undefined) {
      const { allowed, rule, assumed } = this.robots.explain(path, token);
      const example = detached(shorten(maskQuery(path), LONGEST_EXAMPLE));
      broken = allowed || rule === null ? null : { line, pattern: rule.pattern, requests: 0, example, assumed };
      this.rules.set(line, broken);
    }
    return broken;
  }
}
