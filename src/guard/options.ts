import { isForAi } from '../crawlers/roles.ts';
import { crawlerSummaries } from '../crawlers/summaries.ts';
import type { Purpose } from '../model/crawler.ts';
import type { PolicyInput } from '../policy/schema.ts';
import { policyText } from '../policy/write.ts';

/** A policy, with the environment to take from it, or else the text of a robots.txt. */
export type Rules =
  { policy: PolicyInput; env?: string | undefined; robots?: never } | { robots: string; policy?: never; env?: never };

/** The file that the guard serves and enforces. */
export function robotsOf({ policy, env, robots, ...unknown }: Rules): string {
  // With `environment` for `env`, staging would get the file of production.
  for (const key in unknown)
    throw new TypeError(`There is no option "${key}". Give either { policy, env } or { robots }.`);
  if (policy !== undefined && robots === undefined) return policyText(policy, { env });
  if (robots === undefined || policy !== undefined || env !== undefined) {
    throw new TypeError('Give either { policy, env } or { robots }.');
  }
  if (/^\S+\.txt$/.test(robots)) {
    throw new TypeError(`"robots" takes the text of the file, not its name: ${robots}`);
  }
  return robots;
}

/** The names of the crawlers that a guard binds. */
export function boundNames(purposes: readonly Purpose[] | undefined): string[] {
  const known = new Set(crawlerSummaries.map(({ purpose }) => purpose));
  if (purposes !== undefined && !(Array.isArray(purposes) && purposes.every((purpose) => known.has(purpose)))) {
    throw new TypeError(`"purposes" must be a list of: ${[...known].join(', ')}.`);
  }
  return crawlerSummaries
    .filter((crawler) => purposes?.includes(crawler.purpose) ?? isForAi(crawler))
    .map(({ token }) => token);
}
