import type { Robots } from '../core/robots.ts';
import type { LogEvidence } from '../model/log-report.ts';
import { isRefusal, isServed } from '../model/outcome.ts';
import { isRobotsPath, pathOf } from './formats/request.ts';
import type { Visit } from './scan.ts';

interface Answered {
  time: number;
  isServed: boolean;
}

const ANSWERS_KEPT = 20;
const LATEST = 5;
const WHOLE_SITE = '*';
/** Such files often bypass a rule on names, so they say nothing of pages. */
const STATIC_FILE = /^[^?]*\.(?:css|m?js|ico|png|jpe?g|gif|svg|webp|avif|woff2?|xml|gz|txt)(?:\?|$)/i;

function verdictOf(answers: readonly Answered[], isVerified: boolean): LogEvidence['verdict'] {
  const latest = answers.slice(0, LATEST);
  const served = latest.filter((answer) => answer.isServed).length;
  if (isVerified) return served === latest.length ? 'served' : served === 0 ? 'refused' : 'mixed';
  // Among claimed requests, refusals may be those of impostors, so they prove less than content served does.
  if (served * 2 > latest.length && latest[0]?.isServed) return 'served';
  return answers.some((answer) => answer.isServed) ? 'mixed' : 'refused';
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
    // 429 is about pace, and says nothing of who may enter.
    if (typeof sender === 'string' || outcome === 'impostor' || status === 429) return;
    if (!isServed(status) && !isRefusal(status)) return;
    const path = pathOf(request);
    if (path === null || isRobotsPath(path) || !this.robots.isAllowed(path, sender.token)) return;
    const answer = { time, isServed: isServed(status) };
    if (outcome === 'verified') this.verifiedNames.add(sender.token);
    if (!STATIC_FILE.test(path)) this.keep(`${sender.token} ${outcome === 'verified'} ${WHOLE_SITE}`, answer);
    if (this.paths.has(path)) this.keep(`${sender.token} ${outcome === 'verified'} ${path}`, answer);
  }

  /** From answers since a time, on one path or else on the whole site. Verified requests, if any came, count alone. */
  evidence(token: string, since: number, path = WHOLE_SITE): LogEvidence | null {
    const isVerified = this.verifiedNames.has(token);
    const answers = (this.answers.get(`${token} ${isVerified} ${path}`) ?? []).filter(({ time }) => time >= since);
    const [last] = answers;
    if (last === undefined) return null;
    const verdict = verdictOf(answers, isVerified);
    return { verdict, isVerified, requests: answers.length, lastSeen: new Date(last.time).toISOString() };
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
