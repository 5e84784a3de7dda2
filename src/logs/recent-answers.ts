import type { Robots } from '../core/robots.ts';
import type { LogEvidence } from '../model/log-report.ts';
import { isRefusal, isServed } from '../model/outcome.ts';
import { isPage, isRobotsPath, pathOf } from './formats/request.ts';
import type { Visit } from './scan.ts';

interface Answered {
  time: number;
  isServed: boolean;
  isRefused: boolean;
}

const ANSWERS_KEPT = 20;
const LATEST = 5;
const WHOLE_SITE = '*';
/** A page that has moved for good, and 429, which is about pace. Any other answer but the page counts against access. */
const SAYS_NOTHING = [301, 308, 429];

function verdictOf(answers: readonly Answered[], isVerified: boolean): LogEvidence['verdict'] {
  const latest = answers.slice(0, LATEST);
  const served = latest.filter((answer) => answer.isServed).length;
  if (isVerified ? served === latest.length : served * 2 > latest.length && latest[0]?.isServed) return 'served';
  // Among claimed requests, refusals may be those of impostors, so it takes more of them.
  const weighed = isVerified ? latest : answers;
  const isRefused = weighed.some((answer) => answer.isRefused) && !weighed.some((answer) => answer.isServed);
  return isRefused ? 'refused' : 'mixed';
}

/** The latest answers to each crawler's allowed requests: on the whole site, and on some chosen paths. */
export class RecentAnswers {
  private readonly robots: Robots;
  private readonly paths: ReadonlySet<string>;
  private readonly answers = new Map<string, Answered[]>();
  private readonly verifiedNames = new Set<string>();

  constructor(robots: Robots, paths: ReadonlySet<string>) {
    this.robots = robots;
    this.paths = paths;
  }

  add({ request, sender, outcome }: Visit): void {
    const { time, status } = request;
    if (typeof sender === 'string' || outcome === 'impostor' || SAYS_NOTHING.includes(status)) return;
    const path = pathOf(request);
    if (path === null || isRobotsPath(path) || !this.robots.isAllowed(path, sender.token)) return;
    const answer = { time, isServed: isServed(status), isRefused: isRefusal(status) };
    if (outcome === 'verified') this.verifiedNames.add(sender.token);
    // Static files often bypass a rule on names, so they say nothing of pages.
    if (isPage(path)) this.keep(`${sender.token} ${outcome === 'verified'} ${WHOLE_SITE}`, answer);
    if (this.paths.has(path)) this.keep(`${sender.token} ${outcome === 'verified'} ${path}`, answer);
  }

  /** From answers since a time, on one path or else on the whole site. Verified requests, if any came, count alone. */
  evidence(token: string, since: number, path = WHOLE_SITE): LogEvidence | null {
    const isVerified = this.verifiedNames.has(token);
    const answers = this.since(since, `${token} ${isVerified} ${path}`);
    const [last] = answers;
    if (last === undefined) return null;
    // That a page was once served says little if none has been since.
    const later = this.since(last.time + 1, `${token} ${isVerified} ${WHOLE_SITE}`);
    const isOutdated =
      later.length >= LATEST && verdictOf(later, isVerified) === 'mixed' && !later.some((answer) => answer.isServed);
    const verdict = isOutdated && last.isServed ? 'mixed' : verdictOf(answers, isVerified);
    return { verdict, isVerified, requests: answers.length, lastSeen: new Date(last.time).toISOString() };
  }

  private since(time: number, key: string): Answered[] {
    return (this.answers.get(key) ?? []).filter((answer) => answer.time >= time);
  }

  /** The latest first, in whatever order the logs were given. */
  private keep(key: string, answer: Answered): void {
    const answers = this.answers.get(key) ?? [];
    const place = answers.findIndex(({ time }) => time <= answer.time);
    answers.splice(place < 0 ? answers.length : place, 0, answer);
    if (answers.length > ANSWERS_KEPT) answers.pop();
    if (answers.length === 1) this.answers.set(key, answers);
  }
}
