import { createHash } from 'node:crypto';
import type { StoredFinding } from '../../model/audit-report.ts';
import type { AboutPage } from '../../model/audit-verdicts.ts';
import { withoutSession } from '../addresses.ts';
import { checkFor } from '../checks/run.ts';
import type { BaselineSite } from './stored-report.ts';

/** Equal for the same finding in two audits of a site, whatever its severity, line and counts. */
export function findingId({ code, args = {} }: StoredFinding): string {
  const { url, agents, otherUrls, ...rest } = args as Record<string, unknown>;
  const place = typeof url === 'string' ? withoutSession(url) : null;
  const check = checkFor(code);
  const telling: readonly string[] = check === undefined ? Object.keys(rest).sort() : (check.identity ?? []);
  const gist = JSON.stringify([place, agents, telling.map((key) => inKeyOrder(rest[key]))]);
  return `${code}:${createHash('sha256').update(gist).digest('hex').slice(0, 12)}`;
}

/** Where a finding is: a page that was asked for by name, such as `/`, or a folder of sampled ones, such as `/blog/*`. */
export type PlaceOf = (found: StoredFinding) => string | undefined;

export function placesIn(...sites: Pick<BaselineSite, 'pages' | 'controls'>[]): PlaceOf {
  const [named, ends] = [new Set<string>(), new Map<string, string>()];
  for (const { pages, controls } of sites) {
    for (const [index, { url, chosenBy }] of pages.entries()) {
      if (chosenBy !== 'home' && chosenBy !== 'option') continue;
      named.add(url);
      const end = controls?.[0]?.pages[index]?.redirectedTo;
      if (end) ends.set(withoutSession(end), url);
    }
  }
  return ({ code, args = {} }) => {
    const { url }: Partial<AboutPage> = args;
    const subject = checkFor(code)?.subject;
    if (url === undefined || (subject !== 'page' && subject !== 'probe')) return url;
    const own = named.has(url) ? url : ends.get(withoutSession(url));
    const { pathname = '', search = '' } = URL.parse(own ?? url) ?? {};
    if (own !== undefined) return pathname + search;
    // A blog with a folder for each year has one problem, and not a new one each January.
    return `${/^(?:\/[a-z]{2}(?:-[a-z]{2})?(?=\/[^/]+\/.))?\/(?!\d+\/)[^/]+\/(?=.)/i.exec(pathname)?.[0] ?? '/'}*`;
  };
}

/** A problem is known by its code, its place and the crawler that it hits, and never by the URL that happened to be sampled. */
export function problemId(part: StoredFinding, placeOf: PlaceOf): string {
  return findingId({ ...part, args: { ...part.args, url: placeOf(part)?.replace(/^(\/.*)\?/, '$1&') } });
}

/** A finding for one page and one crawler, since which of them an audit asks about can vary. */
export function partsOf({ code, severity, args: whole = {} }: StoredFinding): StoredFinding[] {
  const { otherUrls = [], ...args }: Partial<AboutPage> = whole;
  const onPages = [args, ...otherUrls.map((url) => ({ ...args, url }))];
  const each = onPages.flatMap((one) =>
    one.agents?.length ? one.agents.map((agent) => ({ ...one, agents: [agent] })) : one,
  );
  return each.map((one) => ({ code, severity, args: one }));
}

/** A stored report may have passed through a tool that sorts its keys. */
function inKeyOrder(value: unknown): unknown {
  return typeof value === 'object' && value !== null ? Object.entries(value).sort() : value;
}
