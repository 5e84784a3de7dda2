import type { RobotsFile } from '../core/robots.ts';
import { shorten } from '../messages/quote.ts';
import type { Crawler } from '../model/crawler.ts';
import type { BrokenRule, CrawlerActivity, Statuses } from '../model/log-report.ts';
import { isServed } from '../model/outcome.ts';
import { ABORTED, detached, isRobotsPath, isTurnedAway } from './formats/request.ts';
import { PathCounter, type Reveal } from './path-counter.ts';
import { timeText } from './scope.ts';
import type { Visit } from './visits.ts';

export const DAY = 86_400_000;
const PATHS_KEPT = 2000;
const REFUSED_PATHS_KEPT = 500;
const LONGEST_EXAMPLE = 300;

class Counts extends Map<number, { count: number }> {
  add(key: number): void {
    const counted = this.get(key);
    if (counted === undefined) this.set(key, { count: 1 });
    else counted.count++;
  }

  summary(): { requests: number; statuses: Statuses } {
    const statuses: Statuses = {};
    for (const [status, { count }] of this) {
      const logged = status === ABORTED ? 0 : status;
      statuses[logged] = (statuses[logged] ?? 0) + count;
    }
    return { requests: [...this.values()].reduce((sum, { count }) => sum + count, 0), statuses };
  }
}

/** Adds up the requests under one crawler's name, and holds each against the rules. */
export class CrawlerTally {
  readonly crawler: Crawler;
  outcome: Visit['outcome'];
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

  constructor(crawler: Crawler, outcome: Visit['outcome'], robots: RobotsFile | null) {
    this.crawler = crawler;
    this.outcome = outcome;
    this.robots = robots;
  }

  add(visit: Visit, isListed: boolean): void {
    const { time, status, path } = visit;
    this.statuses.add(status);
    this.days.add(Math.floor(time / DAY));
    this.bytes += visit.bytes;
    if (time < this.firstSeen) this.firstSeen = time;
    if (time > this.lastSeen) this.lastSeen = time;
    if (path === '') return;
    this.paths.add(visit, isListed);
    if (visit.isPage && isServed(status)) this.pagesServed++;
    if (!visit.isPage && isRobotsPath(path)) {
      this.robotsStatuses.add(status);
      if (time >= (this.lastRobots?.time ?? 0)) this.lastRobots = { time, status };
    } else this.judge(visit, isListed);
  }

  activity(reveal: Reveal): CrawlerActivity {
    const { crawler, outcome } = this;
    const { token, operator, purpose } = crawler;
    const isSettled = outcome === 'claimed' || outcome === 'verified' || outcome === 'impostor';
    const rules = [...this.rules.values()].flatMap((rule) =>
      rule === null ? [] : { ...rule, example: shorten(reveal(rule.example), LONGEST_EXAMPLE) },
    );
    return {
      token,
      operator,
      purpose,
      identity: isSettled ? outcome : 'unverified',
      doubt: isSettled ? null : outcome,
      ...this.statuses.summary(),
      bytes: this.bytes,
      firstSeen: timeText(this.firstSeen),
      lastSeen: timeText(this.lastSeen),
      top: this.paths.summary(reveal),
      disallowed: {
        requests: rules.reduce((sum, { requests }) => sum + requests, 0),
        served: this.servedDisallowed,
        rules: rules.sort((a, b) => b.requests - a.requests || a.line - b.line),
      },
      refused: { ...this.refusals.summary(), ...this.refusedPaths.summary(reveal) },
      failed: this.failures.summary(),
      robotsTxt: {
        ...this.robotsStatuses.summary(),
        lastStatus: this.lastRobots && this.lastRobots.status % ABORTED,
        lastSeen: this.lastRobots && timeText(this.lastRobots.time),
      },
    };
  }

  private judge(visit: Visit, isListed: boolean): void {
    const { status } = visit;
    const broken = this.brokenRule(visit);
    if (broken !== null) {
      broken.requests++;
      if (isServed(status)) this.servedDisallowed++;
    } else if (isTurnedAway(status)) {
      this.refusals.add(status);
      this.refusedPaths.add(visit, isListed);
    } else if (status >= 500) this.failures.add(status);
  }

  private brokenRule({ path, line }: Visit): BrokenRule | null {
    if (this.robots === null || line === 0) return null;
    let broken = this.rules.get(line);
    if (broken === undefined) {
      const { allowed, rule, assumed } = this.robots.explain(path, this.crawler.token);
      const example = detached(path);
      broken = allowed || rule === null ? null : { line, pattern: rule.pattern, requests: 0, example, assumed };
      this.rules.set(line, broken);
    }
    return broken;
  }
}
