import { foreignFormat } from '../core/file-format.ts';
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
  const format = foreignFormat(robots);
  if (format !== null) throw new TypeError(`"robots" is ${format}, not a robots.txt.`);
  return robots;
}
