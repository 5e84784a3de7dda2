import type { RobotsFile } from '../core/robots.ts';
import { shorten } from '../messages/quote.ts';
import type { Crawler } from '../model/crawler.ts';
import type { BrokenRule, CrawlerActivity, PathCounts, Statuses } from '../model/log-report.ts';
import { isRefusal, isServed } from '../model/outcome.ts';
import { detached, isRobotsPath, type LoggedRequest, pathOf } from './formats/request.ts';
import { timeText } from './scope.ts';
import { TopCounter } from './top-counter.ts';

export const DAY = 86_400_000;
const PATHS_KEPT = 2000;
const REFUSED_PATHS_KEPT = 500;
const PATHS_SHOWN = 10;
const LONGEST_EXAMPLE = 300;

class Counts extends Map<number, number> {
  add(key: number): void {
    this.set(key, (this.get(key) ?? 0) + 1);
  }

  summary(): { requests: number; statuses: Statuses } {
    return { requests: [...this.values()].reduce((sum, count) => sum + count, 0), statuses: Object.fromEntries(this) };
  }
}

function pathCounts(counter: TopCounter): PathCounts {
  return {
    paths: counter.top(PATHS_SHOWN).map(({ key, count }) => ({ path: key, requests: count })),
    exact: counter.isExact,
  };
}

/** Adds up the requests under one crawler's name, and holds each against the rules. */
export class CrawlerTally {
  readonly crawler: Crawler;
  /** Requests by the number of their day since 1970. */
  readonly days = new Counts();
  private readonly robots: RobotsFile;
  private readonly statuses = new Counts();
  private readonly paths = new TopCounter(PATHS_KEPT);
  private readonly refusals = new Counts();
  private readonly refusedPaths = new TopCounter(REFUSED_PATHS_KEPT);
  private readonly robotsStatuses = new Counts();
  /** By deciding line. Null where that line allows. */
  private readonly rules = new Map<number, BrokenRule | null>();
  private lastRobots: { time: number; status: number } | null = null;
  private servedDisallowed = 0;
  private bytes = 0;
  private firstSeen = Number.POSITIVE_INFINITY;
  private lastSeen = Number.NEGATIVE_INFINITY;

  constructor(crawler: Crawler, robots: RobotsFile) {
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
    this.paths.add(path);
    if (isRobotsPath(path)) {
      this.robotsStatuses.add(status);
      if (time >= (this.lastRobots?.time ?? 0)) this.lastRobots = { time, status };
    } else this.judge(path, status);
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
      top: pathCounts(this.paths),
      disallowed: {
        requests: rules.reduce((sum, { requests }) => sum + requests, 0),
        served: this.servedDisallowed,
        rules: rules.sort((a, b) => b.requests - a.requests || a.line - b.line),
      },
      refused: { ...this.refusals.summary(), ...pathCounts(this.refusedPaths) },
      robotsTxt: {
        ...this.robotsStatuses.summary(),
        lastStatus: this.lastRobots?.status ?? null,
        lastSeen: this.lastRobots && timeText(this.lastRobots.time),
      },
    };
  }

  private judge(path: string, status: number): void {
    const broken = this.brokenRule(path);
    if (broken !== null) {
      broken.requests++;
      if (isServed(status)) this.servedDisallowed++;
    } else if (isRefusal(status)) {
      this.refusals.add(status);
      this.refusedPaths.add(path);
    }
  }

  private brokenRule(path: string): BrokenRule | null {
    const { token } = this.crawler;
    const line = this.robots.decidingLine(path, token);
    let broken = this.rules.get(line);
    if (broken === undefined) {
      const { allowed, rule, assumed } = this.robots.explain(path, token);
      const example = detached(shorten(path, LONGEST_EXAMPLE));
      broken = allowed || rule === null ? null : { line, pattern: rule.pattern, requests: 0, example, assumed };
      this.rules.set(line, broken);
    }
    return broken;
  }
}
