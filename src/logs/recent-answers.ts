import type { Robots } from '../core/robots.ts';
import type { LogEvidence } from '../model/log-report.ts';
import { isServed } from '../model/outcome.ts';
import { isRobotsPath, isTurnedAway } from './formats/request.ts';
import { isCrawler } from './senders.ts';
import type { Visit } from './visits.ts';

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

/** The latest answers to each crawler's allowed requests, as plain JSON. */
export interface LoggedAnswers {
  /** By crawler, whether it was verified, and a path or the whole site. The latest first. */
  latest: Record<string, Answered[]>;
  verifiedNames: string[];
}

/** Notes the answer in a visit, for the whole site and for its path if that is among `paths`. */
export function noteAnswer(logged: LoggedAnswers, visit: Visit, robots: Robots, paths: ReadonlySet<string>): void {
  const { time, status, path, isPage, sender, outcome } = visit;
  if (!isCrawler(sender) || outcome === 'impostor' || SAYS_NOTHING.includes(status)) return;
  if (path === '' || isRobotsPath(path) || !robots.isAllowed(path, sender.token)) return;
  const isVerified = outcome === 'verified';
  if (isVerified && !logged.verifiedNames.includes(sender.token)) logged.verifiedNames.push(sender.token);
  // Static files often bypass a rule on names, so they say nothing of pages.
  for (const place of [isPage && WHOLE_SITE, paths.has(path) && path].filter(Boolean)) {
    const key = `${sender.token} ${isVerified} ${place}`;
    const answers = logged.latest[key] ?? [];
    // Logs come in any order.
    const at = answers.findIndex((other) => other.time <= time);
    answers.splice(at < 0 ? answers.length : at, 0, {
      time,
      isServed: isServed(status),
      isRefused: isTurnedAway(status),
    });
    if (answers.length > ANSWERS_KEPT) answers.pop();
    logged.latest[key] = answers;
  }
}

/** From answers since a time, on one path or else on the whole site. Verified requests, if any came, count alone. */
export function evidenceIn(logged: LoggedAnswers, token: string, since: number, path = WHOLE_SITE): LogEvidence | null {
  const isVerified = logged.verifiedNames.includes(token);
  const answersSince = (time: number, place: string): Answered[] =>
    (logged.latest[`${token} ${isVerified} ${place}`] ?? []).filter((answer) => answer.time >= time);
  const answers = answersSince(since, path);
  const [last] = answers;
  if (last === undefined) return null;
  // That a page was once served says little if none has been since.
  const later = answersSince(last.time + 1, WHOLE_SITE);
  const isOutdated =
    later.length >= LATEST && verdictOf(later, isVerified) === 'mixed' && !later.some((answer) => answer.isServed);
  const verdict = isOutdated && last.isServed ? 'mixed' : verdictOf(answers, isVerified);
  return { verdict, isVerified, requests: answers.length, lastSeen: new Date(last.time).toISOString() };
}
